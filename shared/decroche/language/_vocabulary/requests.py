"""What callers ask of the call itself, and the errands that end in the inbox."""

import re

from decroche.language.patterns import Patterns, either, patterns, words

CLAUSE_BREAK = patterns(fr=r"[,;:.!?]|\bmais\b", en=r"[,;:.!?]|\bbut\b")

_SOME = r"(?:[\w'-]+ )"

_FR_WORDS = either(
    r"ce que je (?:\w+ ){0,2}(?:di|racont)\w+",
    r"paroles|propos|voix|conversation|echange|appel|texte|trace",
)
_FR_KEEP = r"(?:gard|conserv|stock|sauvegard|archiv)\w+"
_FR_RECORD = either(
    r"enregistr\w+|(?:re)?transcri\w+|mis par ecrit",
    rf"{_FR_KEEP} {_SOME}{{0,3}}(?:l')?{_FR_WORDS}|{_FR_WORDS} {_SOME}{{1,5}}{_FR_KEEP}",
    r"(?:ce|ca|cela|rien ne) soit (?:garde|conserve|stocke|sauvegarde)",
)
_FR_WISH = r"(?:veux|voudrais|souhaite\w*|prefer\w+|aime\w*|accepte|autorise|consens|tiens)"
_EN_WORDS = either(
    r"(?:what(?:ever)?|\w+thing) i(?:'\w+)? sa\w+",
    r"any of this|words|voice|conversation|call|text|transcript",
)
_EN_KEEP = r"(?:keep\w*|kept|stor\w+|sav\w+|retain\w*|logg?\w*)"
_EN_RECORD = either(
    r"record(?:ed|ing|ings)?|transcri\w+|be(?:ing)? taped|tap(?:e|ing) (?:me|(?:this|the) call)",
    rf"{_EN_KEEP} {_SOME}{{0,4}}{_EN_WORDS}|{_EN_WORDS} {_SOME}{{0,4}}{_EN_KEEP}",
    r"(?:it|this|that) (?:to be )?(?:kept|stored)(?=\W*$|[,.!])",
)
OBJECTS_TO_RECORDING = patterns(
    fr=words(
        rf"{_FR_WISH} (?:\w+ )?(?:pas|plus) {_SOME}{{0,6}}(?:\w')?{_FR_RECORD}",
        rf"(?:{_FR_WISH}|merci de|pouvez|pourriez|peut|possible)[\w-]* {_SOME}{{0,5}}"
        rf"(?:pas|plus|sans) {_SOME}{{0,2}}(?:\w')?{_FR_RECORD}",
        rf"(?:refus\w+|oppose|contre|interdis|pas d'accord|hors de question|pas envie|pas question)"
        rf" {_SOME}{{0,6}}(?:\w')?{_FR_RECORD}",
        r"(?:arret|coup|stop|desactiv|cess|supprim|effac|detrui|interromp|enlev|etei|evit)\w* "
        rf"(?:{_SOME}{{0,3}}|(?:tout )?ce qu{_SOME}{{1,4}})(?:\w')?{_FR_RECORD}",
        # The answer to the notice: "vous pouvez vous y opposer".
        r"je m'y oppose|(?:veux|voudrais|souhaite) m'y opposer|droit d'opposition",
        r"je m'oppose(?=\W*$|[,.!])|(?:donne pas|avez pas|retire|refuse) mon consentement",
        rf"sans (?:etre |m'|l'|rien |que \w+ soit ){_FR_RECORD}",
        r"(?:aucune|pas de) trace de (?:cet appel|(?:cette|notre) conversation)",
        r"(?:enregistre|transcrive)[zs]?(?:[- ]moi)? (?:pas|plus|rien)",
        r"(?:pas d(?:'|e )|sans |aucune? )(?:enregistrement|transcription)",
        rf"ne {_FR_KEEP} (?:rien|(?:pas|aucune?) {_SOME}{{0,2}}(?:l')?{_FR_WORDS})",
        rf"(?:effac|supprim|detrui)\w+ {_SOME}{{0,2}}(?:l')?{_FR_WORDS}",
        rf"(?<!pas )(?:me (?:derange|gene)|pas le droit) {_SOME}{{0,4}}(?:\w')?{_FR_RECORD}",
        rf"{_FR_RECORD}\W+(?:(?:ah )?non\W+)?{_SOME}{{0,3}}"
        r"(?:me (?:derange|gene)|je refuse|non merci"
        r"|pas d'accord|veux pas|me (?:plait|convient|va) pas)",
    ),
    en=words(
        rf"(?:don't|do not|didn't|did not|never|won't) {_SOME}?"
        r"(?:want|wish|like|consent|agree|allow|accept|give"
        rf"|authori[sz]e)(?:e?d)? {_SOME}{{0,7}}{_EN_RECORD}",
        rf"(?:rather|prefer|could you|can you|can we|would you|possible) {_SOME}{{0,4}}"
        rf"(?:not|\w+n't) {_SOME}{{0,2}}{_EN_RECORD}",
        r"(?:object|refuse|against|opt(?:ing)? out|uncomfortable|no right|withdraw"
        rf"|not (?:\w+ )?(?:ok|okay|happy|comfortable|allowed)) {_SOME}{{0,6}}{_EN_RECORD}",
        r"(?:stop|quit|(?:turn|switch|shut) off|disable|delete|erase|pause|end|wipe|without|no) "
        r"(?:(?:the|this|that|my|any|your|call|voice|being|more|you|what|you've|have) ){0,3}"
        r"(?:recordings?|recorded|taping me|transcri\w+)",
        rf"(?:delete|erase|wipe) {_SOME}{{0,2}}{_EN_WORDS}",
        r"(?:i object|i'm objecting|(?:to|i) (?:object|opt out))(?: (?:to|of) (?:that|it|this))?"
        r"(?:\W+please)?\s*(?=[,.!]|$)",
        rf"(?<!you )(?:don't|do not) (?:{_EN_RECORD}|{_EN_KEEP} any\w*)",
        r"i (?:don't|do not) consent(?: to (?:that|it|this))?(?=\W*$|[,.!])",
        r"recording off|off the record",
        rf"{_EN_RECORD}\W+{_SOME}{{0,2}}(?:i (?:don't|do not) (?:want|consent|agree)|no thanks)",
    ),
)
# In these, "enregistrer" is to write down, or the caller does not mind.
NO_OBJECTION = patterns(
    fr=words(
        r"(?:derange|gene) pas|(?:pas|rien) contre|oppose pas|refuse pas|n'arretez pas",
        rf"{_FR_RECORD} {_SOME}{{0,2}}(?:rendez|rdv|numero|nom|reservation|seance|creneau|dossier)",
        rf"(?:rendez[- ]vous|rdv|numero|dossier) {_SOME}{{0,4}}{_FR_RECORD}",
        r"(?:enregistrer|laisser) (?:un|de) message|enregistree? (?:chez|comme|sous|au nom)",
    ),
    en=words(
        r"(?:don't|do not) (?:mind|object)|no (?:problem|objection|need)|nothing against",
        r"(?:don't|do not) (?:have to |need to )?stop|(?:my|medical|patient|your|on) record(?!ing)",
        rf"{_EN_RECORD} {_SOME}{{0,2}}(?:appointment|number|name|booking|message)",
    ),
)

_FR_STAFF = (
    r"(?:secretaire|secretariat|accueil|standard(?:iste)?|conseill\w+|operat(?:eur|rice)|humaine?"
    r"|(?:vraie|veritable) personne|personne (?:reelle|physique|humaine)|responsable"
    r"|receptionniste)"
)
_FR_ANYONE = (
    rf"(?:{_FR_STAFF}|quelqu'un|une personne|medecin|docteur|dr|kine\w*|praticien\w*|infirmi\w+"
    r"|dentiste|assistante?|agent|collegue|equipe|cabinet|madame|monsieur|mme|m(?=\.? ))"
)
_FR_TO = r"(?:(?:a|au|aux|avec|vers|un|une|le|la|mon|ma|votre|vos|de|vrai|etre|directement) |l')*"
_FR_PLEASE = r"(?:\W+(?:s'il (?:vous|te) plait|svp|merci|vite|tout de suite|maintenant))*\W*"
_FR_MACHINE = r"(?:robot|machine|ia|intelligence artificielle|repondeur|ordinateur|boite vocale)"
_EN_STAFF = (
    r"(?:receptionist|reception|secretary|operator|human(?: being)?|front desk|representative"
    r"|(?:real|live|actual) (?:person|people)|agent|manager|(?:member of )?staff(?: member)?)"
)
_EN_ANYONE = (
    rf"(?:{_EN_STAFF}|some(?:one|body)|any(?:one|body)|person|doctor|dr|physio\w*|nurse|dentist"
    r"|gp|colleague|team|mrs?|ms)"
)
_EN_TO = r"(?:(?:to|with|an?|the|my|your|one|of|actual|real|directly) )*"
_EN_PLEASE = r"(?:\W+(?:please|now|thanks|thank you))*\W*"
_EN_MACHINE = r"(?:robot|machine|bot|ai|computer|recording|automated \w+)"
ASKS_FOR_A_PERSON = patterns(
    fr=words(
        rf"(?:parler|discuter|echanger|joindre|causer) {_FR_TO}{_FR_ANYONE}",
        rf"(?:passe[zs]?[- ]moi|me (?:passer|passe[zs]|passiez)) {_FR_TO}{_FR_ANYONE}",
        r"(?:transfere[zs]?|mettez)[- ]moi(?: en (?:relation|ligne|contact))?(?! (?:le|un|a|sur))",
        r"me (?:transferer|mettre en (?:relation|ligne|contact))|etre "
        r"(?:transferee?|mise? en relation)",
        r"(?:veux|voudrais|prefere\w*|aimerais|faut|demande|avoir"
        rf"|besoin d'?e?) ?{_FR_TO}{_FR_STAFF}",
        rf"avoir quelqu'un(?! d'autre| de )|y (?:a|aurait)(?:-t-il| pas)? {_FR_TO}"
        rf"(?:{_FR_STAFF}|quelqu'un a qui)",
        rf"^(?!avec)(?:\w+\W+)?{_FR_TO}(?:{_FR_STAFF}|quelqu'un|une personne){_FR_PLEASE}$",
    ),
    en=words(
        rf"(?:speak|talk|chat|speaking|talking|word) {_EN_TO}{_EN_ANYONE}",
        r"(?:put|patch) (?:me )?through|(?:transfer|connect) (?:me|my call)"
        r"(?! to (?:\w+day|next|tomorrow))"
        r"|be (?:transferred|connected)",
        rf"(?:pass|hand|put) me (?:over |on )?(?:to|onto) {_EN_TO}{_EN_ANYONE}",
        rf"(?:want|need|like|prefer|get|give|have|reach|is there)(?: me)? {_EN_TO}{_EN_STAFF}"
        r"(?![a-z]* to (?:call|ring|phone|know))",
        rf"{_EN_ANYONE} (?:there )?(?:i (?:can|could)|to) (?:speak|talk)|get me some(?:one|body)",
        rf"^(?:\w+\W+)?{_EN_TO}(?:{_EN_STAFF}|person|some(?:one|body)){_EN_PLEASE}$",
    ),
)
REFUSES_A_MACHINE = patterns(
    fr=words(rf"(?:(?:veux|souhaite|aime) pas|pas envie|refuse|marre) {_SOME}{{0,4}}{_FR_MACHINE}"),
    en=words(
        rf"(?:(?:don't|do not) (?:want|like)|refuse|sick of|rather not) {_SOME}{{0,5}}{_EN_MACHINE}"
    ),
)
# The caller wonders who is speaking, or tells of another conversation.
NOT_A_REQUEST = patterns(
    fr=words(
        r"(?:viens|venais) de|(?:ai|avais) (?:deja )?(?:pu|du|essaye)|vous etes|etes[- ]vous",
        r"(?:dois|vais|faut que j'|d'abord) ?en|m'a dit",
    ),
    en=words(
        r"am i|are you|is this|i was|i tried|i've been|told me|(?:let me|i'll|i will)\b.* "
        r"(?:to|with) my"
    ),
)

_FR_LATE = (
    r"(?:en retard|(?:de|du|un|leger|petit|mon) retard(?! d(?:e |')(?!\d|dix|cinq|quinze|vingt"
    r"|trente|quelques|une?\b|environ|train|bus))|a la bourre|retardee?s?)"
)
ERRANDS: dict[str, Patterns] = {
    "late": patterns(
        fr=words(
            _FR_LATE,
            r"(?:serai|sera|serons|arriverai|arrivera|vais (?:etre|arriver)) pas (?:la )?a "
            r"(?:l'heure|temps)",
            r"(?:coincee?|bloquee?|prise?)s? dans (?:les?|la|des|un) "
            r"(?:bouchon|embouteillage|circulation|transport|train|metro)s?",
            rf"(?:arriverai|vais arriver) {_SOME}{{0,3}}plus tard",
        ),
        en=words(
            r"(?:running|be|am|i'm|we're|(?:he|she|train|bus|son|daughter)(?:'s| is)|arriv\w+) "
            rf"{_SOME}{{0,5}}(?<!too )(?<!a )"
            r"(?<!as )(?<!open )(?<!free )(?<!available )(?<!working )"
            r"(?:late|delayed|held up)(?! (?:morning|afternoon|evening|in the|next|on))",
            r"running (?:\w+ ){0,3}behind|stuck (?:in|on) (?:\w+ )?(?:traffic|train|bus|motorway)",
            r"(?:won't|not going to|not gonna|can't) (?:be|make it|get)(?: there)? (?:on|in) time",
        ),
    ),
    "home_visit": patterns(
        fr=words(
            r"(?:a|au|mon|son) domicile",
            rf"(?<!vais )(?<!dois )(?<!je )"
            r"(?:venir|vienne|venez|viendrait|passer|passe|passez|passiez"
            rf"|deplace\w*) {_SOME}{{0,4}}"
            r"(?:chez (?:moi|nous|elle|lui|eux|m(?:a|on|es) \w+)|a la maison)",
            r"(?:medecin|docteur|kine\w*|quelqu'un) (?:\w+[ -]){0,2}"
            r"(?:se deplacer?|(?:passer?|venir|vienne) (?:me|la|le|nous) voir)",
        ),
        en=words(
            r"(?:home|house|domiciliary)[ -](?:visits?|calls?|appointments?)",
            rf"(?:come|comes|visit|seen|see|treated|treat) {_SOME}{{0,5}}"
            r"(?:at home|(?:to|at) (?:my|the|our|her|his) (?:\w+'s )?(?:house|home|flat|place))",
            r"(?:doctor|someone|physio|nurse|gp) (?:\w+ )?come (?:out|round|over)",
        ),
    ),
    "call_back": patterns(
        fr=words(
            r"(?<!pas a )(?<!mal a )(?<!essaie de )(?:me|nous) "
            r"(?:rappel(?:er|le|lent|iez|lera|lerait)|recontact\w+|retelephon\w+)"
            r"(?! (?:plus(?! tard| tot)|pas|de|du|que?|l'(?:heure|adresse)|l[ae]s? [a-z]+"
            r"(?<!matin)(?<!soir)"
            r"|mon|ma|mes|quand|a quelle|ou|votre|vos|comment|combien)\b)(?<!je me rappelle)",
            r"(?:rappelez|recontactez|appelez)[- ]moi(?! (?:l'|l[ae] [a-z]|mon|quand|votre))",
            r"etre (?:rappele|recontacte|appele)e?s?|demande de rappel|"
            r"(?:un|pour) rappel telephonique",
            r"(?:qu'on|qu'il|qu'elle|peut|pourrait|puisse|de)[\w-]* "
            r"(?:m'appel(?:le|er)|me telephoner?)",
        ),
        en=words(
            r"(?:call|ring|phone)s? (?:me|us) back|(?:an?|for) call[ -]?back|get back to (?:me|us)",
            r"give (?:me|us) a (?:call|ring|bell)|be (?:called|phoned|rung|contacted)"
            r"|return my call",
            rf"(?<!you )(?:can|could|would|have|ask|get|like|want|need|please) {_SOME}{{0,4}}"
            r"(?:call|ring|phone|contact) (?:me|us)",
        ),
    ),
    "message": patterns(
        fr=words(
            rf"(?:laiss|transm|pass|pren|not|dict)\w+(?:-\w+)? {_SOME}{{0,2}}"
            r"(?:message|mot|commission)",
            r"(?:un|petit) message (?:pour|a)|^\W*(?:un )?message",
            r"(?:lui|leur) (?:dire|transmettre|signaler)|(?:dites|transmettez)[- ](?:lui|leur)",
            r"(?:dire|dites|transmett\w+|signaler|prevenir|prevenez"
            rf"|informer) {_FR_TO}{_FR_ANYONE}",
        ),
        en=words(
            rf"(?:leave|take|pass|give|send|relay) (?!me |us ){_SOME}{{0,4}}(?:message|note)",
            r"leave word|a message for|^\W*(?:a )?message|pass (?:\w+ )?(?:on|along)",
            rf"(?:tell|inform) {_EN_TO}(?:{_EN_ANYONE}|her|him|them)",
            rf"let {_EN_TO}(?:{_EN_ANYONE}|her|him|them)\.? (?:\w+ )?know",
        ),
    ),
}
# Earlier in the clause, these withdraw a request.
DECLINED = patterns(
    fr=words(
        r"(?:veux|souhaite|voulais|demande|serai|sera|suis|aurai|etre) pas(?! a (?:l'heure|temps))",
        r"pas (?:besoin|la peine|envie|necessaire|de|d(?='))|inutile|sans|ne pas|ne me"
        r"(?= rappelez)",
        r"etais|la derniere fois|ai (?:deja )?laisse",
    ),
    en=words(
        r"(?:don't|do not|didn't|needn't)(?! (?:you|suppose))|no need|rather not|without|never",
        r"(?:won't|will not|not going to) be(?! (?:there|on|in))|i'm not(?! go)|was|last time",
    ),
)

NOT_UNDERSTOOD = patterns(
    fr=words(
        rf"(?:n'ai|ai|n'arrive|ne suis) pas {_SOME}{{0,4}}"
        r"(?:compris|entendue?|saisi|comprendre|entendre)",
        r"pas bien note|(?:comprends|entends|saisis) (?:pas|mal|tres mal)|mal "
        r"(?:compris|entendue?|saisi)",
        rf"du mal a {_SOME}?(?:comprendre|entendre)|m'a echappe",
        rf"(?:pouvez|pourriez|voulez|veuillez|merci de)(?:[- ]vous)? {_SOME}{{0,2}}"
        r"(?:repeter|redire|reformuler|redonner)",
        r"^\W*(?:pardon|comment|vous dites) ?(?=\?)",
    ),
    en=words(
        r"(?:(?:i|i'm)(?: \w+)? |^|(?<=, ))"
        r"(?:(?:did|could|do)(?:n't| not)|can't|cannot|not sure i) "
        rf"{_SOME}?(?:catch|caught|hear|heard|get|got|understand|understood|follow"
        r"|make (?:\w+ )?out)(?! (?:you )?(?:an?|any|into|in|access)\b)",
        r"i (?:missed|misheard)|trouble (?:hearing|understanding)|you(?:'re| are) breaking up",
        rf"(?:could|can|would|please)(?: you)? {_SOME}?"
        rf"(?:repeat\w*|rephrase|(?:say|give|saying) {_SOME}{{1,3}}again)",
        r"^\W*(?:sorry|pardon(?: me)?|come again) ?(?=\?)",
    ),
)

# What recognisers write for a noise: "[toux]", "(coughs)", "*rires*", "<noise>".
NOISE = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|<[^>]*>")
_SOUNDS = either(
    r"h+e+u+h*|e+u+(?:h+|m+)|e+h+m+|h*u+h+m*|h*u*m+h*m*",
    r"a+h+|o+h+|e+h+|ha+|ahem|hem|a+t?cho+u*m?|pf+",
)
# "Uh-uh" is a no.
REFUSING_SOUND = re.compile(r"\b(?:uh|nuh)[- ]uh\b")
# "Oui", "d'accord" and "ok" may answer a question, so they are never mere noise.
FILLER = patterns(
    fr=either(_SOUNDS, "hein|ben|bah|beh|toux|tousse|kof|keuf|rires?|bruits?|soupir"),
    en=either(_SOUNDS, r"e+r+m*|huh|cough(?:s|ing)?|sneezes?|sighs?|laughs?|noise"),
)

# The first withdraws a yes wherever it is said, and the second if the talk is still of that yes.
WITHDRAWS = patterns(
    fr=words(
        r"(?:finalement|en fait),? non|non,? finalement|laissez tomber|change d'avis",
        r"(?:reserve|annule|deplace|confirme)z (?:pas|rien)",
    ),
    en=words(
        r"actually,? no|changed my mind|never mind|forget (?:it|that)",
        r"(?:don't|do not) (?:book|cancel|move|confirm)",
    ),
)
REFUSES = patterns(
    fr=words(
        r"^\W*(?:(?:ah|oh|euh)\W+)?(?:non|mais(?! vous| je ne vous))|plutot|finalement|trompee?"
    ),
    en=words(r"^\W*(?:(?:ah|oh|um|er)\W+)?(?:no|but)|rather|instead|actually"),
)

DIGITS: dict[str, Patterns] = {
    "phone": patterns(
        fr=words("numero|telephone|portable|dix chiffres"), en=words("number|phone|mobile")
    ),
    "birth_date": patterns(
        fr=words(r"naissance|(?:vous|il|elle) nee?(?=\W*$)|nee? le"),
        en=words("birth(?:day)?|born"),
    ),
    "code": patterns(fr=words("code"), en=words("code")),
}
DATE_IN_DIGITS = re.compile(r"\b\d\d?/\d\d?\b(?!/\d\d/)|\b\d\d[ .-]\d\d[ .-]19\d\d\b")
# A dictation that ends on one of these has been given up.
GIVES_UP = patterns(
    fr=words(r"sais (?:plus|pas)|souviens (?:plus|pas)|oublie|c'est tout|voila|merci"),
    en=words(r"(?:don't|can't) (?:know|remember)|forgot\w*|that's (?:all|it)|thanks|thank you"),
)

# A caller asks for a change. "C'est bien annulé ?" only asks about one.
ASKS_FOR: dict[str, Patterns] = {
    "book": patterns(
        fr=words(
            r"reserve[rz]|(?:re)?pren(?:dre|ez)|(?:r?ajoute|mette)[rz]|inscri(?:re|vez)",
            r"(?:autre|deuxieme|seconde?|nouveau|nouvelle) (?:rendez|rdv|seance|creneau)",
            rf"(?:voudrais|veux|faut|faudrait|aimerais|besoin) {_SOME}{{0,2}}(?:d')?une? "
            r"(?:rendez|rdv|seance|autre|pour)",
        ),
        en=words(
            r"book|reserve|put \w+ (?:down|in)|(?:another|second|new) (?:one|appointment|session)",
            rf"(?:like|want|needs?|make|have) {_SOME}?(?:an appointment|a session|one for)",
        ),
    ),
    "move": patterns(
        fr=words(r"(?:deplac|decal|report|repouss|avanc|chang)e[rz]"),
        en=words(r"move|reschedule|postpone|change|(?:push|bring) \w+ (?:back|forward)"),
    ),
    "cancel": patterns(
        fr=words(r"(?:annul|supprim|enlev)e[rz]|j'annule"), en=words(r"cancel|remove|delete")
    ),
}
ASKS_FOR_THE_SAME = patterns(
    fr=words(rf"(?:pareil|meme chose|idem) pour|(?:celui|celle|l'autre|pour) {_SOME}{{0,3}}aussi"),
    en=words(rf"same (?:again )?for|(?:one|for|my) {_SOME}{{0,3}}(?:too|as well)"),
)
