"""The words of any phone call, whatever it is about. Each capability keeps its own beside it."""

from decroche_offline.dialogue.utterance import Cue

GAP = r"(\w+ ){0,4}"
"""A few words of any kind, within a cue."""

WEEKDAY = Cue(
    fr="lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche",
    en="monday|tuesday|wednesday|thursday|friday|saturday|sunday",
)
MONTH = Cue(
    fr="janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre",
    en="january|february|march|april|may|june|july|august|september|october|november|december",
)
APPOINTMENT = Cue(
    fr="rendez ?vous|rende vous|rdv|seances?|consultation|creneau|reservation|visite",
    en="appointments?|sessions?|consultation|slot|booking|visit",
)
TITLE = Cue(
    fr="madame|mademoiselle|monsieur|mme|mlle|mr|m|docteure?|dr",
    en="mrs|missus|ms|miss|mr|mister|doctor|dr",
)
RELATIVE = Cue(
    fr="(mon|ma|notre) (petite? |grand )?(fils|fille|enfant|garcon|mari|femme|epouse|epoux|mere"
    "|pere|maman|papa|frere|soeur|conjointe?|compagn(on|e)|amie?|voisine?|collegue|bebe|tante|oncle"
    "|ex)",
    en="(my|our) (little )?(son|daughter|child|boy|girl|husband|wife|partner|mother|father|mum|mom"
    "|dad|brother|sister|friend|grand(mother|father|son|daughter)|neighbou?r|colleague|ex)",
)
CALENDAR = Cue(
    fr=rf"({WEEKDAY.fr})s?|{MONTH.fr}|heures?|\d+h\d*|demain|jours?|semaines?|matin|midi|soir",
    en=rf"({WEEKDAY.en})s?|{MONTH.en}|o clock|\d+ ?[ap] ?m|half|quarter|days?|weeks?|tomorrow"
    r"|\d+(st|nd|rd|th)|morning|afternoon|evening",
)
PHONE_WORDS = Cue("numero|telephone|portable|chiffres?", "number|phone|mobile|digits?")
BIRTH_WORDS = Cue(
    "(?<!je )(?<!il )(?<!elle )(?<!on )nee? (le|en|un)|(suis|est) nee?|naissance",
    "born|birth(day|date)?|dob",
)

YES = Cue(
    fr="oui|ouais|d accord|ok|okay|parfait|tres bien|volontiers|entendu|bien sur|tout a fait"
    "|ca (me )?(va|convient|marche)|c est (bon|bien|ca)|je (le )?prends|je veux bien|allez y"
    "|pourquoi pas|exactement|super",
    en="yes|yeah|yep|ok|okay|sure|fine|perfect|great|lovely|all ?right|please do|go ahead"
    "|that (works|suits|s right|ll do)|sounds good|i ll take|why not|of course|correct",
)
NO = Cue(
    fr="non?|nan|(?<!pourquoi )pas(?! de (probleme|souci))|faux|erreur|incorrect|trompee?",
    en="no(?! (problem|worries))|nope|nah|(?<!why )not|(don|doesn|isn|can|won) t|wrong|mistake"
    "|incorrect",
)
INDIFFERENT = Cue(
    fr="peu importe|n importe|(m est|c est) egal|comme vous (voulez|voudrez)|pas de preference",
    en="whichever|whatever|whoever|either|any(one| one| of them| will do)|don t (mind|care)"
    "|doesn t matter|no preference",
)
SECOND_THOUGHT = Cue(
    fr="non|pardon|plutot|plus tot|finalement|en fait|enfin|je veux dire|je prefere|mais",
    en="no|sorry|rather|actually|instead|i meant?|prefer|after all|but|make (it|that)",
)
CANNOT_SAY = Cue(
    fr="(sais|connais|souviens|rappelle|veux|souhaite|ai) (pas|plus)|aucune idee|oublie|refuse"
    "|prefere (ne )?pas|anonyme|regarde pas|^non( merci)?$|pas besoin|inutile",
    en="(don t|do not|can t|won t) (know|remember|have|want|say|give|tell)|no idea|forgot(ten)?"
    "|(rather|prefer) not|anonymous|^no( thanks| thank you)?$|no need|your business",
)
THIS_NUMBER = Cue(
    fr="celui (ci|la|d ou|avec lequel|qui s affiche)|ce numero|(d ou|duquel|lequel) j( e vous)? "
    "?appelle|numero qui s affiche",
    en="this (one|number)|calling (you )?(from|on)",
)
ALSO = Cue(
    fr="aussi|egalement|ensuite|en plus|en meme temps|au passage|par ailleurs|et puis|apres ca"
    "|(autre|deuxieme) chose|j en profite|tant que j y suis",
    en="also|as well|too$|after (that|this)|afterwards|and then|(another|other|second|more) thing"
    "|while (i m|you re|we re|i have)|by the way",
)

REPEAT = Cue(
    fr="repet(ez|er|e)|redi(re|tes)|relire|pas (bien |tout )?(compris|entendu|saisi)|mal entendu"
    "|^(pardon|comment|quoi|hein)$|vous (avez dit|disiez|dites)|c etait (quoi|quand)"
    "|(a )?quelle heure|quel jour|avec qui|quel (nom|numero)|c est quand|(les|quels) choix",
    en="repeat|(say|read) (that|it|them)( back)? again|come again|didn t (catch|hear|get|follow)"
    "|^(sorry|pardon|pardon me|what|excuse me|huh)$|(did|do) you say|what (was|were)"
    "|(what|which) (time|day|name|number)|who (is (it|that) )?with|with whom|the (choices|options)",
)
WHEN_IS_IT = Cue(
    fr="c est quand|quand est (mon|le)|(c est|c etait|est) (a quelle heure|quel jour|avec qui)"
    "|rappele[rz] (moi )?(la date|l heure|le jour)",
    en="when (is|was|s) (it|that|my|the)|what (time|day) (is|was) (it|that|my|the)",
)
WAIT = Cue(
    fr="attendez|attends|(un|une|deux) (petite? )?(instant|moment|minutes?|secondes?)"
    "|je (regarde|cherche|verifie|reflechis)|ne quittez pas|laissez moi (voir|regarder|verifier)",
    en="wait|(hold|hang) on|(one|a) (moment|minute|second|sec)(?! (one|appointment))"
    "|let me (see|check|look|think|find)|bear with me",
)
HELLO = Cue(
    fr="allo|bonjour|bonsoir|salut|vous m entendez|vous etes (toujours )?la",
    en="hello|hi|good (morning|afternoon|evening)|can you hear me|are you (still )?there",
)
THANKS = Cue(fr="merci|remercie", en="thanks|thank you|cheers")
FAREWELL = Cue(
    fr="au ?revoir|bonne (fin de )?(journee|soiree)|a bientot",
    en="good ?bye|bye|have a (good|nice|lovely) (day|evening)",
)
NOTHING_ELSE = Cue(
    fr="(c est|ce sera|ca sera) tout( merci)?$|rien d autre",
    en="that( s| is| ll be| will be) all( thanks| thank you)?$|nothing else",
)
KEEP_IT = Cue(
    fr="(garde[rz]?|conserve[rz]?|maintiens|maintenir) (le|la|mon|ma)(?! (meme|reste))"
    "|(le|la) (garde|maintiens"
    "|conserve)r?|(changez|annulez|touchez) (a )?(rien|pas)|laisse[zr]? (le |la )?comme",
    en="keep (it|my|the (appointment|old|original))|don t (cancel|change|move)"
    "|leave (it|things) as",
)
ALL_IS_WELL = Cue(
    fr="^(c est (bon|parfait)|parfait|super|tres bien|ca (ira|va aller|sera bon)"
    "|rien)( pour moi)?$",
    en="^(i m (good|fine|all set|done)|that s (it|everything|fine)|all good|perfect|great"
    "|nothing)$",
)
GIVE_UP = Cue(
    # "Laissez tomber lundi" drops a detail, not the call.
    fr=f"laisse[zr]? tomber(?! (le (?!rendez)|{WEEKDAY.fr}))|oubliez ca|j abandonne|je renonce"
    "|je (vous )?rappellerais?|je (vais|prefere) (vous )?rappeler|(voir|essayer|chercher) ailleurs"
    "|je vais (y )?reflechir|ne reservez (rien|pas)|(veux|souhaite) (plus|pas) (de rendez|reserver"
    "|prendre)|pas la peine|annule[zr]?( tout| ca| la demande)?( s il vous plait| merci)?$",
    en="forget (it|about it|the whole)|never ?mind|leave it|i give up|don t (book|bother)"
    "|i( ll| will) (call|ring|phone)( you)? (back|again|later)|i ll think (about it|it over)"
    "|(don t|do not|no longer) (want|need) (to book|(an|the) appointment|it)"
    "|(try|go|look) elsewhere|cancel( it| that| everything)?( please| thanks)?$",
)
