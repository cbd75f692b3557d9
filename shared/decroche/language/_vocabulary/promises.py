"""How an assistant promises a person or a follow-up, and how it takes leave."""

from decroche.language._vocabulary.calendar import WEEKDAY
from decroche.language.patterns import patterns, words

_SOME = r"(?:[\w'-]+ )"

_FR_WE = r"(?:je |j'|nous |on )"
_FR_WILL = r"(?:(?:vais|allons|va|viens de|m'occupe de|me charge de|essaie de|tente de) )?"
_FR_STAFF = (
    r"(?:secretaire|secretariat|accueil|standard|cabinet|equipe|collegue|quelqu'un|personne|poste"
    r"|medecin|docteur|dr|kine\w*|praticien\w*|infirmi\w+|dentiste|sage-femme|responsable"
    r"|assistante?|conseill\w+|service|membre|madame|monsieur|mme|m)"
)
_EN_WE = r"(?:i|we|let me)(?:'ll|'m|'re|'ve| will| shall| am| are| have)?"
_EN_WILL = (
    r"(?:(?:going to|about to|just|now|also|already|go ahead and|be|try(?:ing)? to|sure to) )*"
)
_EN_STAFF = (
    r"(?:reception\w*|secretary|desk|practice|surgery|clinic|office|team|staff|colleagues?"
    r"|some(?:one|body)|doctors?|dr|gp|physio\w*|nurse|dentist|midwife|manager|mrs?|ms"
    r"|they|them|he|him|she|her)"
)

# Where a call goes, unlike a booking, which goes to a day or to a practitioner.
_FR_DESK = (
    r"(?:secretaire|secretariat|accueil|standard|cabinet|equipe|collegue|quelqu'un|personne|poste"
    r"|ligne|service|responsable|conseill\w+|de garde)"
)
_EN_DESK = (
    r"(?:reception\w*|secretary|desk|office|team|staff|colleagues?|some(?:one|body)|person|human"
    r"|manager|line|nurse|on-call)"
)
_FR_TO_THE_DESK = rf"(?:vers|sur|a|au|aux|avec) {_SOME}{{0,3}}(?:l')?{_FR_DESK}"
_FR_AT_ONCE = r"(?=\W*$| (?:tout de suite|maintenant|immediatement|des que|sans))"
_FR_NOT_A_NAME = (
    rf"(?!(?:l[ae]s?|une?|aux?|a|sur|en|d[eu]s?|dans|ce\w*|votre|donc|l|{WEEKDAY['fr']}|demain"
    r"|plutot|alors|chez|avec|apres|\d+)\b)"
)
_EN_YOU = r"(?:you|(?:your|the|this) call)"
_EN_TO_THE_DESK = rf"(?:to|with) {_SOME}{{0,3}}{_EN_DESK}"
_EN_AT_ONCE = r"(?=\W*$| (?:now|right|straight|immediately|in a))"
_EN_ON_THE_LINE = r"(?:on(?:to)?|into) (?:the|this) (?:line|phone|call)"
TRANSFER = patterns(
    fr=words(
        rf"{_FR_WE}{_FR_WILL}vous (?:l[ae] pass\w+|pass\w+ {_FR_NOT_A_NAME}\w+"
        rf"|pass\w+ (?!avec|chez|sur|a |au )(?:(?!avec){_SOME}){{0,3}}(?:l')?{_FR_STAFF})",
        rf"{_FR_WE}{_FR_WILL}vous (?:transfer|bascul|redirig|connect|renvo|confi[e]|dirig)\w*"
        rf"(?:{_FR_AT_ONCE}| {_SOME}?{_FR_TO_THE_DESK})",
        rf"{_FR_WE}{_FR_WILL}vous transfer\w+ (?:a|au|vers) {_SOME}?(?:l')?{_FR_STAFF}",
        rf"{_FR_WE}{_FR_WILL}vous met\w* {_SOME}{{0,3}}en (?:relation|ligne|contact|communication)",
        rf"{_FR_WE}{_FR_WILL}(?:transfer|bascul|redirig|pass|achemin|renvo)\w+ "
        rf"(?:{_SOME}{{0,3}}(?:votre |l')appel|la main|le relais)",
        rf"{_FR_WE}(?:vais )?(?:cherch\w+ (?:quelqu'un|une? collegue)|fai\w+ sonner)",
        r"vous allez etre (?:mise? en (?:relation|ligne|communication)|transferee?|redirigee?)",
        rf"(?:{_FR_STAFF}|il|elle) {_SOME}{{0,2}}pren\w+ "
        rf"{_SOME}{{0,3}}(?:le relais|l'appel|en ligne|au telephone)",
        r"(?:transfert|mise en relation) (?:est )?en cours|appel (?:est|va etre) transfere",
        r"en cours de transfert",
    ),
    en=words(
        rf"(?:{_EN_WE} {_EN_WILL}|^(?:ok\w* )?|while i )(?:"
        rf"(?:put|patch|get|pop)\w* {_EN_YOU} (?:straight |right )?through"
        rf"|(?:transfer|connect)\w* {_EN_YOU}"
        rf"(?:{_EN_AT_ONCE}| {_SOME}?(?:to|with) {_SOME}{{0,3}}{_EN_STAFF})"
        rf"|(?:hand|pass|switch|forward|rout|redirect|get|put)\w* {_EN_YOU} "
        rf"(?:(?:over|across){_EN_AT_ONCE}|(?:over |across |on )?{_EN_TO_THE_DESK})"
        rf"|(?:get|bring|put)\w* {_SOME}{{1,4}}{_EN_ON_THE_LINE}"
        rf"|(?:ring|dial|try)\w* {_SOME}{{1,3}}(?:extension|line))",
        r"you(?:'ll| will|'re| are) (?:now )?be(?:ing)? (?:transferred|connected|put through)",
        rf"{_EN_STAFF} (?:will|is going to) take (?:over|(?:your|the) call)",
    ),
)

_FR_HIM = r"(?:(?:le|la|les|lui|leur|en) |l'){0,2}"
_FR_TELL = (
    r"(?:transm[ei]|previ?en|signal|inform|averti|relai|relay|communiqu|alert)\w*"
    rf"|(?:fais|fait|faire|ferai|faisons) {_SOME}?(?:suivre|remonter|passer|part|parvenir|savoir)"
)
_FR_TO_STAFF = (
    rf"{_SOME}{{0,5}}(?:a|au|aux|pour|aupres d[eu]) {_SOME}{{0,2}}(?:l')?"
    rf"(?!madame|monsieur|mme|m\b){_FR_STAFF}"
)
_FR_CALL = r"(?:rappel|recontact|contact|appel|telephon|repondr)"
MESSAGE = patterns(
    fr=words(
        rf"{_FR_WE}{_FR_WILL}{_FR_HIM}(?:(?:ai|avons|a) (?:bien |deja )?)?(?:{_FR_TELL})",
        rf"{_FR_WE}{_FR_WILL}{_FR_HIM}(?:(?:ai|avons|a) (?:bien |deja )?)?"
        rf"(?:not|laiss|envo|demand|di[rst]|parl|pass|adress)\w* {_FR_TO_STAFF}",
        rf"{_FR_WE}{_FR_WILL}(?:l[ea] |l')?(?:lui|leur) (?:en )?(?:ai )?"
        r"(?:not|laiss|envo|demand|di[rst]|parl|pass)\w*",
        rf"(?:c'est|est|sera|a (?:bien )?ete|va etre) (?:bien |donc )?"
        rf"(?:transmise?|signalee?|prevenue?|informee?|avertie?|(?:note|envoye)e? {_FR_TO_STAFF})",
        rf"(?:message|demande) {_SOME}{{1,4}}(?:note|enregistre|envoye|traite)e?",
        rf"vous {_FR_CALL}\w*(?:ra|ront|rons)|(?:va|vont|allons) vous {_FR_CALL}\w+",
        rf"(?:on|{_FR_STAFF}) vous (?:rappelle|recontacte)(?! que)",
        r"(?:serez|allez etre) (?:rappele|recontacte|contacte)e?s?|reviendr(?:a|ont|ons) vers vous",
        rf"(?:message|demande|question|reclamation|elle) (?:est|sera|va etre|a ete) "
        rf"{_SOME}?(?:traite|parti|remi|etudie|examine|prise? en (?:charge|compte))\w*",
        rf"{_FR_STAFF} (?:va |vont )?(?:se charg|s'occup|prendr\w+ contact|vous joindr)\w*",
        rf"(?:aurez|recevrez) une? (?:retour|reponse)|{_FR_WE}{_FR_WILL}pos\w+ la question",
        rf"{_FR_WE}{_FR_WILL}pass\w+ (?:le|votre) (?:message|mot)",
        r"s'en (?:occup|charg)er(?:a|ont)?|vous (?:fais|ferai) rappeler|recevrez un appel",
        r"vous tiendr\w+ (?:au courant|informee?)|(?:mis|mets|laisse|fais|fait) une? (?:note|mot)",
    ),
    en=words(
        rf"{_EN_WE} {_EN_WILL}(?:(?:pass|relay|forward|flag)\w* (?!you )"
        rf"|(?:let|letting) {_SOME}{{1,4}}know"
        rf"|(?:make|making|made) sure {_SOME}{{0,2}}{_EN_STAFF}"
        rf"|(?:have|get) {_SOME}{{0,3}}{_EN_STAFF} {_SOME}{{0,2}}(?:call|ring|phone|contact|look)"
        rf"|(?:tell|told|inform|notif|alert|ask|messag|chas)\w* "
        rf"(?:(?:the|your|our|an?|one|of|member|duty) )*{_EN_STAFF}|tell (?!you)"
        rf"|(?:leav|left|send|sent|not|mak|made|log|rais|mention)\w* {_SOME}{{0,6}}"
        rf"(?:for|to) {_SOME}{{0,2}}(?!mrs?\b|ms\b){_EN_STAFF})[\w']*",
        rf"(?:we|{_EN_STAFF})(?:'ll|'s going to| {_SOME}{{0,2}}(?:will|is going to|are going to)) "
        r"(?:\w+ )?(?:(?:call|ring|phone|contact|email)(?:ing)? you|get back|be in touch"
        r"|get in touch|give you a (?:call|ring)|return your call"
        r"|follow (?:\w+ )?up|look into|chase|deal with"
        r"|take care|sort|review|be (?:told|informed|notified))",
        r"(?:has|have|will|is|'s|'ll) (?:be |been )?"
        r"(?:logged|passed|forwarded|relayed|flagged|notified|informed|called back|contacted"
        rf"|sent (?:on )?to {_SOME}{{0,2}}{_EN_STAFF})",
        rf"call-?back list|put in a request|will go (?:straight )?to {_SOME}{{0,2}}{_EN_STAFF}",
        r"(?:you'll|you will|expect) (?:get |receive |have )?(?:a call|hear (?:back|from))",
    ),
)

# Earlier in the clause, or in the promise's own words.
NOT_PROMISED = patterns(
    fr=words(
        r"ne(?! quittez| vous inquietez| raccrochez)|n(?=')",
        r"(?:voulez|souhaitez|pourrai[st]|peux)[\w-]*",
    ),
    en=words(
        r"not|\w+n't(?! worry| hang)|cannot|never|nobody|no one|would you|do you|shall i|should i"
    ),
)
# Anywhere in the sentence.
CONDITION = patterns(
    fr=words(
        r"(?:si|s'(?:il|elle))(?! vous (?:plait|voulez bien|permettez|le permettez))",
        r"sinon|au besoin|en cas d\w*|avant d\w+",
    ),
    en=words(
        r"if(?! you(?:'ll|'d| \w+){0,2}? (?:hold|bear|wait|stay))|otherwise|before i|should you"
    ),
)

FAREWELL = patterns(
    fr=words(
        r"au revoir|a (?:tres )?bientot|merci (?:de|pour) votre appel|merci d'avoir appele",
        r"(?:bonne|belle|excellente|agreable) (?:fin de )?(?:journee|soiree|semaine|continuation)",
        r"bon (?:week-?end|apres-midi|retablissement)|prenez (?:bien )?soin de vous",
    ),
    en=words(
        r"(?:good ?)?bye|good night|all the best|(?<!will )see you|take care(?! of (?!yourself))",
        r"thanks?(?: you)? for (?:calling|your call)",
        r"(?:have an? \w+|enjoy(?: the rest of)? your) (?:day|evening|afternoon|week(?:end)?|one)",
    ),
)
# These add nothing to a goodbye, from either side.
COURTESY = patterns(
    fr=words(
        r"merci(?: beaucoup| bien| a vous| encore)?|(?:tres )?bien|parfait|entendu|d'accord|ok",
        r"je vous (?:en prie|remercie|souhaite une?)|avec plaisir|super|voila|alors|et|a vous",
        r"(?:madame|monsieur)(?: \w+)?|(?:ce sera|c'est) (?:tout|gentil|parfait|note)|aussi",
    ),
    en=words(
        r"thanks?(?: you)?(?: (?:very|so) much)?|perfect|great|lovely|wonderful|very well",
        r"ok(?:ay)?|you're welcome|all right|then|and|for now|you too|cheers|soon",
        r"(?:mrs?|ms)\.? \w+",
        r"(?:that's|that is|that will be|that'll be) (?:all|everything|great|kind)",
    ),
)
