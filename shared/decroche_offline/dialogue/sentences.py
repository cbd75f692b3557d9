"""What the receptionist says in any call, whatever it is about."""

from decroche_offline.dialogue.floor import Question, Sentence, Topic

HOW_CAN_I_HELP = Question(
    Topic.NEED,
    Sentence("Que puis-je faire pour vous ?", "How can I help you?"),
    Sentence("Quel est l'objet de votre appel ?", "What are you calling about?"),
)
ANYTHING_ELSE = Question(
    Topic.NEED,
    Sentence("Puis-je faire autre chose pour vous ?", "Is there anything else I can do for you?"),
    Sentence("Avez-vous besoin d'autre chose ?", "Do you need anything else?"),
)
WISH_TO_BOOK = Question(
    Topic.WISH_TO_BOOK,
    Sentence(
        "Souhaitez-vous prendre un nouveau rendez-vous ?",
        "Would you like to book a new appointment?",
    ),
    Sentence(
        "Voulez-vous un rendez-vous, oui ou non ?",
        "Would you like an appointment, yes or no?",
    ),
)
WHAT_I_CAN_DO = Question(
    Topic.NEED,
    Sentence(
        "Je peux prendre, déplacer ou annuler un rendez-vous, ou noter un message. "
        "Que puis-je faire pour vous ?",
        "I can book, move or cancel an appointment, or take a message. How can I help you?",
    ),
    HOW_CAN_I_HELP.in_other_words,
)

NOT_HEARD = Sentence("Pardon, je n'ai pas bien entendu.", "Sorry, I didn't catch that.")
NOT_UNDERSTOOD = Sentence("Pardon, je n'ai pas compris.", "Sorry, I didn't understand.")
TOO_LONG = Sentence(
    "Pardon, cela fait beaucoup à la fois pour moi.",
    "Sorry, that is too much for me at once.",
)
LISTENING = Sentence("Je vous écoute.", "I'm listening.")
TAKE_YOUR_TIME = Sentence("Bien sûr, prenez votre temps.", "Of course, take your time.")
NOTHING_CHANGED = Sentence("Entendu, je ne change rien.", "All right, I won't change anything.")
AT_A_LOSS = Sentence(
    "Je suis désolée, je n'arrive pas à vous aider.",
    "I'm sorry, I'm not managing to help you.",
)
TOOL_FAILED = Sentence(
    "Je suis désolée, mon système ne répond pas comme prévu, et je ne peux rien vous garantir.",
    "I'm sorry, my system isn't responding properly, so I can't promise anything yet.",
)
OTHER_REQUEST_LATER = Sentence(
    "Je m'occupe de votre autre demande juste après.",
    "I'll see to your other request right after this.",
)
OTHER_REQUEST_NOW = Sentence("Passons à votre autre demande.", "Now for your other request.")
GOODBYE = Sentence("Merci de votre appel. Au revoir.", "Thank you for calling. Goodbye.")
STILL_UNANSWERED = Sentence(
    "Votre question est restée sans réponse.",
    "Your question is still unanswered.",
)
