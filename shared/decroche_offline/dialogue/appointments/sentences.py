"""What the receptionist asks about an existing appointment. Lists come worded from the tools."""

from decroche_offline.dialogue.floor import Question, Sentence, Topic

MOVE_OR_CANCEL = Question(
    Topic.MOVE_OR_CANCEL,
    Sentence(
        "Souhaitez-vous le déplacer ou l'annuler ?", "Would you like to move it or cancel it?"
    ),
    Sentence(
        "Dois-je déplacer ce rendez-vous, ou bien l'annuler ?",
        "Should I move that appointment, or cancel it?",
    ),
)
WHICH = Question(
    Topic.APPOINTMENT,
    Sentence(
        "{appointments} De quel rendez-vous s'agit-il ?",
        "{appointments} Which appointment do you mean?",
    ),
    Sentence(
        "{appointments} Dites-moi son jour : de quel rendez-vous s'agit-il ?",
        "{appointments} Tell me its day: which appointment do you mean?",
    ),
)
THAT_ONE = Question(
    Topic.APPOINTMENT,
    Sentence(
        "{appointments} S'agit-il de ce rendez-vous ?",
        "{appointments} Is that the appointment that you mean?",
    ),
    WHICH.in_other_words,
)
SCOPE = Question(
    Topic.SCOPE,
    Sentence(
        "Cette séance seulement, ou toute la série ?",
        "Just this session, or the whole series?",
    ),
    Sentence(
        "Faut-il annuler une seule séance, les suivantes aussi, ou toute la série ?",
        "Should I cancel one session, the following ones too, or the whole series?",
    ),
)

NO_OTHER = Sentence("Je ne vois pas d'autre rendez-vous.", "I can't see any other appointment.")
