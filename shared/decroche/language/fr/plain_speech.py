"""How the many spellings of spoken French become the one in which signs of danger are written."""

from decroche.language.plain_speech import SpeechWords, by_outline, clause_opening, long_forms

from .dates import WEEKDAY

WORDS = SpeechWords(
    own_words=(
        "je j jai tu il elle nous vous ils elles le la les l un une des du de au aux mon ma mes sa"
        " ses votre ce cette ca cest qui que qu ne n pas est suis ai avez et ou mais donc dans sur"
        " avec sans depuis chez tres bien oui bonjour merci voudrais veux peux fait mal douleur "
        "douleurs poitrine respire respirer saigne sang inconscient inconsciente avc infarctus "
        "crise malaise idees envie mourir suicidaire suicidaires secours"
    ),
    # "Ne" is among them, since speech drops it anyway.
    fillers=(
        "euh heu eh hum hm bah ben beh hein oh ah ne n vraiment carrement franchement completement"
        " totalement exactement simplement serieusement absolument litteralement"
    ),
    denials="pas aucun aucune sans mais ni",
    short_forms={
        **dict.fromkeys(("super", "hyper", "extremement", "tellement", "vachement"), "tres"),
        **{f"{verb}nt": verb for verb in ("bouge", "tombe", "respire", "saigne", "serre", "lache")},
        "repondent": "repond",
        "j": "je",
        "m": "me",
        "s": "se",
        "d": "de",
        "qu": "que",
        "jai": "je ai",
        "jarrive": "je arrive",
        "jpeux": "je peux",
        "jveux": "je veux",
        "jvais": "je vais",
        "cest": "c est",
        "chuis": "je suis",
        "chui": "je suis",
        "jsuis": "je suis",
        "pu": "plus",
        "inconsciente": "inconscient",
        "cela": "ca",
        "setouffe": "se etouffe",
        "infractus": "infarctus",
        "anvie": "envie",
        "keur": "coeur",
    },
    long_forms=long_forms(
        {
            "(?:il )?y a": "ya",
            "si si": "oui",
            "de plus en plus": "tres",
            "tres (?!(?:mal|mou|molle|pale|basse|bien|vite|fort|peur) )": "",
            "pense (?:souvent|beaucoup|parfois|tout le temps|sans (?:arret|cesse)|de plus"
            "|meme)": "pense",
            "(?:du tout|presque|quasiment|en fait|un espece de|une espece de|une sorte de) ": "",
            "(?:pas|plus) (?:conscient|consciente)": "inconscient",
            "a v c|a ve ce": "avc",
        }
    ),
    often_misspelt=by_outline(
        "poitrine thoracique cardiaque infarctus hemorragie connaissance inconscient convulsions "
        "epilepsie anaphylactique meningite paralyse medicaments suicidaire asphyxie oppression "
        "machoire etouffe suffoque evanoui respirer douleur"
    ),
    clause_opening=clause_opening(
        "je|il|elle|on|ils|elles|ca(?! (?:ce|de))|c est|c etait|est ce|mais|donc|parce|et|si|merci",
        "(?:mon|ma) (?:mari|femme|pere|mere|fils|fille|bebe|frere|soeur|voisine?|amie?|grand)",
        r"(?:mon|ma|mes|sa|son|ses|le|la) \w+ (?:est|sont|a|ont|va|me|se)|papa|maman",
        "au cas ou|en cas|de preference|s il vous|(?:un|une) (?:rendez|seance|creneau)|rendez vous",
        rf"(?:pas |jamais )?(?:le )?{WEEKDAY}(?! dernier)|la semaine prochaine",
        "avec (?:le docteur|dr|mme|madame|monsieur)",
        unless_after="que quand si se et mais donc ou de a pour un une le mon son sur dans par",
    ),
)
