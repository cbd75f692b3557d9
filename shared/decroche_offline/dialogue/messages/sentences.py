"""What the receptionist asks when taking a message."""

from decroche_offline.dialogue.floor import Question, Sentence, Topic

WISH_FOR_A_MESSAGE = Question(
    Topic.WISH_FOR_A_MESSAGE,
    Sentence(
        "Voulez-vous laisser un message au cabinet ?",
        "Would you like to leave a message for the practice?",
    ),
    Sentence(
        "Voulez-vous laisser un message, oui ou non ?",
        "Would you like to leave a message, yes or no?",
    ),
)
WISH_TO_PASS_ON = Question(
    Topic.WISH_FOR_A_MESSAGE,
    Sentence(
        "Voulez-vous que je transmette votre demande au cabinet ?",
        "Would you like me to pass your request on to the practice?",
    ),
    WISH_FOR_A_MESSAGE.in_other_words,
)
MESSAGE = Question(
    Topic.MESSAGE,
    Sentence("Quel est votre message ?", "What is your message?"),
    Sentence(
        "Quel message dois-je transmettre au cabinet ?",
        "What message shall I give the practice?",
    ),
)
NAME = Question(
    Topic.NAME,
    Sentence("Quel est votre nom ?", "What is your name?"),
    Sentence("Quels sont votre prénom et votre nom ?", "What is your first and last name?"),
)

NO_DIARY = Sentence(
    "Je n'ai pas accès à l'agenda, mais je peux transmettre votre demande au cabinet.",
    "I have no access to the diary, but I can pass your request on to the practice.",
)
DECLINED = Sentence("Entendu.", "All right.")
NOT_SAVED = Sentence(
    "Je suis désolée, je n'arrive pas à enregistrer votre message. Merci de rappeler plus tard.",
    "I'm sorry, I can't save your message. Please call again later.",
)
WANTS_A_CALL = Sentence(
    "L'assistante n'a pas pu traiter cet appel.",
    "The assistant could not deal with this call.",
)
NO_ANSWER = Sentence("Personne n'a pu répondre.", "Nobody was able to answer.")
