"""What the receptionist says and asks. Offers, lists and read-backs come worded from the tools."""

from decroche_offline.dialogue.prompter import Question, Sentence, Topic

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


# Booking

VISIT = Question(
    Topic.VISIT,
    Sentence(
        "Pour quel type de rendez-vous : {choices} ?",
        "What kind of appointment is it: {choices}?",
    ),
    Sentence(
        "Je ne peux réserver que : {choices}. Lequel, le premier, le dernier ou un autre ?",
        "I can only book: {choices}. Which one: the first, the last or another?",
    ),
)
DAY = Question(
    Topic.DAY,
    Sentence("Quel jour souhaitez-vous venir ?", "Which day would you like to come?"),
    Sentence("Quand êtes-vous disponible ?", "When are you available?"),
)
TIME = Question(
    Topic.DAY,
    Sentence("À quelle heure souhaitez-vous venir ?", "What time would you like to come?"),
    Sentence("Quel moment de la journée vous convient ?", "What time of day suits you?"),
)
PRACTITIONER = Question(
    Topic.PRACTITIONER,
    Sentence("Avec quel praticien : {choices} ?", "With which practitioner: {choices}?"),
    Sentence("Préférez-vous {choices} ?", "Would you rather see {choices}?"),
)
SLOT = Question(
    Topic.SLOT,
    Sentence("{offer}", "{offer}"),
    Sentence(
        "Dites-moi l'heure qui vous va, ou demandez un autre jour. {offer}",
        "Tell me the time that suits you, or ask for another day. {offer}",
    ),
)
WEEKDAYS = Question(
    Topic.WEEKDAYS,
    Sentence(
        "Quels jours de la semaine, et à quelle heure ?",
        "On which days of the week, and at what time?",
    ),
    Sentence(
        "Quels jours de la semaine viendrez-vous, par exemple le lundi et le jeudi ?",
        "On which days of the week will you come, for instance Mondays and Thursdays?",
    ),
)
OTHER_SERIES = Question(
    Topic.WEEKDAYS,
    Sentence(
        "Voulez-vous moins de séances, ou d'autres jours de la semaine ?",
        "Would you like fewer sessions, or other days of the week?",
    ),
    WEEKDAYS.in_other_words,
)
SESSIONS = Question(
    Topic.SESSIONS,
    Sentence("Combien de séances souhaitez-vous ?", "How many sessions would you like?"),
    Sentence("Combien de séances en tout ?", "How many sessions in all?"),
)
ALREADY_A_PATIENT = Question(
    Topic.ALREADY_A_PATIENT,
    Sentence("Êtes-vous déjà patient du cabinet ?", "Are you already a patient of the practice?"),
    Sentence(
        "Êtes-vous déjà patient chez nous, oui ou non ?",
        "Are you already a patient here, yes or no?",
    ),
)
SAME_PATIENT = Question(
    Topic.SAME_PATIENT,
    Sentence("Est-ce aussi au nom de {name} ?", "Is this one also in the name of {name}?"),
    Sentence(
        "Je garde le même nom, {name}, oui ou non ?",
        "Shall I keep the same name, {name}, yes or no?",
    ),
)
NAME = Question(
    Topic.NAME,
    Sentence(
        "Quels sont le prénom et le nom du patient ?",
        "What is the patient's first and last name?",
    ),
    Sentence(
        "À quel nom dois-je réserver ? Dites le prénom, puis le nom.",
        "What name shall I book under? Say the first name, then the last name.",
    ),
)
FIRST_NAME = Question(
    Topic.FIRST_NAME,
    Sentence(
        "Quel est le prénom ? Vous pouvez l'épeler.",
        "What is the first name? You can spell it.",
    ),
    Sentence("Pouvez-vous épeler le prénom ?", "Could you spell the first name?"),
)
LAST_NAME = Question(
    Topic.LAST_NAME,
    Sentence(
        "Quel est le nom de famille ? Vous pouvez l'épeler.",
        "What is the last name? You can spell it.",
    ),
    Sentence("Pouvez-vous épeler le nom de famille ?", "Could you spell the last name?"),
)
BIRTH_DATE = Question(
    Topic.BIRTH_DATE,
    Sentence(
        "Quelle est la date de naissance du patient ?",
        "What is the patient's date of birth?",
    ),
    Sentence(
        "Pouvez-vous me donner la date de naissance en entier, avec l'année ?",
        "Could you give me the whole date of birth, with the year?",
    ),
)
CALLER_ID = Question(
    Topic.CALLER_ID,
    Sentence(
        "Puis-je noter le numéro d'où vous appelez ?",
        "May I use the number that you are calling from?",
    ),
    Sentence(
        "Je garde le numéro d'où vous appelez, oui ou non ?",
        "Shall I use the number that you are calling from, yes or no?",
    ),
)
PHONE = Question(
    Topic.PHONE,
    Sentence("Quel est votre numéro de téléphone ?", "What is your phone number?"),
    Sentence(
        "Pouvez-vous me dicter votre numéro de téléphone en entier, lentement ?",
        "Could you give me your whole phone number, slowly?",
    ),
)
# In pairs, "soixante, douze" and "soixante-douze" differ only by a pause.
PHONE_BY_DIGIT = Question(
    Topic.PHONE,
    Sentence(
        "Pouvez-vous me redonner le numéro, chiffre par chiffre ?",
        "Could you give me the number again, one digit at a time?",
    ),
    PHONE.in_other_words,
)
REST_OF_PHONE = Question(
    Topic.PHONE,
    Sentence("Oui, et la suite du numéro ?", "Yes, and the rest of the number?"),
    PHONE.in_other_words,
)
# Any other instruction beside a read-back, and the consent guard doubts what a yes would answer.
READ_BACK = Question(
    Topic.READ_BACK,
    Sentence("{read_back}", "{read_back}"),
    Sentence(
        "{read_back} Pour confirmer, appuyez sur la touche 1.",
        "{read_back} To confirm, press 1.",
    ),
)
CHANGE = Question(
    Topic.CHANGE,
    Sentence("Que souhaitez-vous changer ?", "What would you like to change?"),
    Sentence(
        "Faut-il changer le jour, l'heure, le praticien, le nom ou le numéro ?",
        "Should I change the day, the time, the practitioner, the name or the number?",
    ),
)
WIDEN_SEARCH = Question(
    Topic.RETRY,
    Sentence(
        "Voulez-vous que je cherche d'autres créneaux ?",
        "Would you like me to look for other slots?",
    ),
    DAY.in_other_words,
)

OFFERS = Sentence(
    "Je peux vous proposer {slots}. Lequel vous convient ?",
    "I can offer {slots}. Which suits you?",
)
ONE_OFFER = Sentence(
    "Je peux vous proposer {slots}. Cela vous convient ?",
    "I can offer {slots}. Does that suit you?",
)
WHICH_ONE = Sentence("Très bien. À quelle heure ?", "Very well. At which of those times?")
NO_CHOICE_HEARD = Sentence(
    "Pardon, je n'ai pas compris votre choix.", "Sorry, I didn't understand your choice."
)
NOTHING_CLOSER = Sentence("Je n'ai rien de plus proche.", "I have nothing closer.")
SLOT_GONE = Sentence("Ce créneau n'est plus disponible.", "That slot is no longer available.")
TIME_NOT_FREE = Sentence("Cet horaire n'est pas libre.", "That time isn't free.")
NOTHING_FREE = Sentence(
    "Je n'ai aucun créneau libre pour ce type de rendez-vous.",
    "I have no free slot for that kind of appointment.",
)
PHONE_UNCLEAR = Sentence("Ce numéro ne me semble pas valide.", "That number doesn't seem right.")
NO_CALLER_ID = Sentence(
    "Je ne vois pas le numéro d'où vous appelez.",
    "I can't see the number that you are calling from.",
)
FIRST_VISIT = Sentence(
    "Nous commençons donc par ce rendez-vous : {visit}.",
    "Then we start with this appointment: {visit}.",
)
SERIES_AFTERWARDS = Sentence(
    "Vous pourrez demander la série ensuite.",
    "You can ask for the series afterwards.",
)
SOMEONE_ELSE = Sentence(
    "Je cherche donc avec quelqu'un qui reçoit de nouveaux patients.",
    "Then I'll look for someone who takes new patients.",
)
NOTHING_BOOKED = Sentence(
    "Entendu, je ne réserve rien pour cette demande.",
    "All right, I won't book anything for this request.",
)


# An existing appointment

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


# Messages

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
CALLER_NAME = Question(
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
