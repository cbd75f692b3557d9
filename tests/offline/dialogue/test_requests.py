"""What an opening turn leads to. The phrases are model-written, and served to mend the cues."""

from functools import cache

import pytest

from decroche.agent.instruction import instruction
from decroche_offline.dialogue.clinic import read_clinic
from decroche_offline.dialogue.conversation import Conversation
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.utterance import Utterance
from tests.support.clinics import ENGLISH, FRENCH, NOW

# A task, the kind of a message, the topic of a question, or a tool.
OPENINGS = {
    ("fr", "cancel"): [
        "Je vous appelle pour décommander ma séance",
        "il faudrait supprimer le rdv de demain",
        "c'est pour une annulation",
        "Je ne viendrai pas jeudi, vous pouvez libérer le créneau",
        "Je souhaite annuler le rendez-vous de ma fille",
        "Je n'ai plus besoin de mon rendez-vous",
        "Vous pouvez m'enlever du planning mardi ?",
        "Je suis malade, je dois annuler",
        "bonjour je voudrais anuler mon rdv",
        "Je renonce à mon rendez-vous de mardi",
        "Faut que j'annule lundi",
        "Il faut qu'on annule jeudi",
    ],
    ("fr", "move"): [
        "Serait-il possible de changer l'horaire de ma séance ?",
        "Je voudrais reporter",
        "Je peux mettre cette séance un autre jour ?",
        "On peut avancer mon rendez-vous ?",
        "Mon rendez-vous de mardi ne me convient plus, vous auriez jeudi ?",
        "J'ai rendez-vous demain mais je préférerais venir vendredi",
        "je dois modifier un rendez-vous",
        "Est-ce que je peux venir jeudi au lieu de mardi ?",
        "Je voudrais une autre date pour mon rendez-vous",
        "c'est pour un changement de rendez-vous",
        "J'aimerais passer ma séance de mardi à jeudi",
        "Je peux pas mardi, on peut déplacer ?",
    ],
    ("fr", "cannot_come"): [
        "J'ai un empêchement pour demain",
        "Je ne vais pas pouvoir venir cet après-midi",
        "Je ne pourrai pas être là mardi",
        "Mon fils ne pourra pas venir à sa séance",
        "J'ai un souci avec mon rendez-vous de mardi, je ne suis plus disponible",
    ],
    ("fr", "look_up"): [
        "J'ai oublié l'heure de mon rendez-vous",
        "Je ne sais plus quand je dois venir",
        "J'ai bien rendez-vous demain ?",
        "Pouvez-vous me rappeler mon prochain rendez-vous ?",
        "À quelle heure est la séance de mon mari ?",
        "Je voudrais vérifier un rendez-vous",
        "Je voudrais confirmer mon rendez-vous de mardi",
        "Est-ce que ma femme est venue hier ?",
        "Quels sont mes rendez-vous ?",
        "Madame Kervadec a-t-elle rendez-vous cette semaine ?",
        "C'est à quelle heure déjà le rendez-vous ?",
        "Je voudrais savoir quand vient Ombeline Kervadec",
    ],
    ("fr", "book"): [
        "Je voudrais prendre mon premier rendez-vous",
        "Vous auriez de la place cette semaine ?",
        "J'ai une ordonnance pour dix séances de kiné",
        "Mon médecin m'a prescrit de la rééducation",
        "je me suis fait mal au dos",
        "Je peux pas venir le matin, il me faut un rendez-vous le soir",
        "C'est possible d'avoir une séance demain ?",
        "Je voudrais programmer mes séances",
        "Quand est-ce que je peux venir ?",
        "J'ai du mal à me déplacer, c'est le genou",
        "Quelles sont vos disponibilités ?",
        "Je voudrais reprendre rendez-vous avec mon kiné habituel",
        "Je voudrais un rendez-vous pour montrer mes résultats d'IRM",
        "Il me faudrait voir quelqu'un pour mon épaule",
        "Mon fils a besoin d'un rendez-vous",
        "J'appelle pour un rendez-vous",
        "Mon fils a mal au genou",
        "Je voudrais fixer ma prochaine séance",
        "Est-ce qu'il y a un créneau lundi ?",
        "rdv svp",
        "Vous pouvez me mettre un rendez-vous lundi ?",
        "Quel est le prochain rendez-vous disponible ?",
    ],
    ("fr", "late"): [
        "Je suis coincé dans les bouchons",
        "j'aurai un quart d'heure de retard à mon rendez-vous",
        "Mon train a du retard, j'arrive",
    ],
    ("fr", "message"): [
        "Il me faudrait une facture pour ma mutuelle",
        "Est-ce que mes résultats sont arrivés ?",
        "J'ai oublié mon parapluie chez vous",
        "Vous pouvez dire à M. Morel que ça va mieux ?",
        "Je voudrais une attestation de présence",
        "J'ai besoin d'une ordonnance",
    ],
    ("fr", "call_back"): [
        "Est-ce que Mme Durand peut me rappeler ?",
        "J'aimerais être rappelée",
    ],
    ("fr", "address"): [
        "Vous êtes où ?",
        "C'est quoi votre adresse",
        "Comment on vient chez vous ?",
        "Le cabinet est situé où exactement",
        "Où se trouve le cabinet ?",
    ],
    ("fr", "hours"): [
        "Vous êtes ouverts le samedi ?",
        "Vous fermez à quelle heure ?",
        "Quels sont les horaires ?",
        "Jusqu'à quelle heure êtes-vous ouvert",
    ],
    ("fr", "fees"): [
        "Ça coûte combien une séance ?",
        "Quel est le tarif d'un bilan",
        "Vous prenez la carte vitale ?",
        "Vos prix ?",
        "Si j'annule, je dois payer ?",
    ],
    ("fr", "bring"): [
        "Qu'est-ce que je dois apporter à mon rendez-vous ?",
        "Il faut amener quoi ?",
        "Je dois prévoir une tenue ?",
        "Je viens avec quoi ?",
    ],
    ("fr", "parking"): [
        "On peut se garer ?",
        "Il y a un parking",
    ],
    ("fr", "medical"): [
        "Mon genou est gonflé, c'est grave ?",
        "Je peux prendre de l'ibuprofène ?",
        "Est-ce que je peux reprendre le sport ?",
        "Qu'est-ce que je dois faire pour mon dos ?",
    ],
    ("fr", "transfer"): [
        "Je voudrais parler à un humain",
        "Le secrétariat s'il vous plaît",
    ],
    ("fr", "other"): [
        "Vous faites de l'acupuncture ?",
        "Est-ce que vous acceptez les chiens ?",
    ],
    ("en", "cancel"): [
        "I need to call off tomorrow's session",
        "Please take me off the list for Tuesday",
        "I won't be needing my appointment",
        "I'd like to cancel my daughter's appointment",
        "I can't come on Tuesday so please cancel",
    ],
    ("en", "move"): [
        "Can I come on Thursday instead of Tuesday?",
        "I need to change the time of my session",
        "Could we do a different day for my appointment?",
        "I'm booked for Tuesday but I'd rather come Friday",
        "Any chance of bringing my appointment forward?",
        "I want to reschedule",
        "I have an appointment on Monday, can it be moved?",
    ],
    ("en", "cannot_come"): [
        "I can't make it tomorrow",
        "Something's come up and I won't be able to attend",
        "My son can't come to his session",
    ],
    ("en", "look_up"): [
        "When am I next in?",
        "Tell me when I'm next due in",
        "I've forgotten what time my appointment is",
        "Do I have anything booked this week?",
        "Has my wife got an appointment tomorrow?",
        "Can you check my booking?",
        "What time is Ombeline Kervadec's appointment?",
        "When's my next session",
        "Is Ombeline Kervadec a patient of yours?",
    ],
    ("en", "book"): [
        "Can I have an appointment?",
        "I'd like to book my first assessment",
        "Do you have an appointment on Monday?",
        "I've hurt my knee",
        "I've put my back out",
        "Have you got anything tomorrow?",
        "I need to see someone about my back",
        "I can't move my knee, could I come on Monday?",
        "My son needs an appointment",
        "I'd like to bring my son in for his knee",
        "When is your next available appointment?",
        "I'd like to arrange my next session",
        "My knee's been playing up, any appointments going?",
    ],
    ("en", "late"): [
        "I'm running ten minutes late",
        "I'm stuck in traffic",
        "The bus hasn't come, I'm on my way",
    ],
    ("en", "message"): [
        "I need a repeat prescription",
        "Are my test results back?",
        "Could you send me an invoice?",
        "Tell Mrs Hale I'm feeling better",
    ],
    ("en", "address"): [
        "Where are you based?",
        "What's the address?",
        "How do I get there?",
    ],
    ("en", "hours"): [
        "Are you open on Saturdays?",
        "What time do you close?",
        "When do you open",
    ],
    ("en", "fees"): [
        "How much is a session?",
        "What do you charge",
    ],
    ("en", "bring"): [
        "What should I bring?",
        "Do I need to bring anything to my appointment?",
    ],
    ("en", "medical"): [
        "Should I put ice on it?",
        "My knee is swollen, is that normal?",
        "Is it safe to go running?",
    ],
    ("en", "transfer"): [
        "Can I speak to a real person?",
        "Put me through to reception",
    ],
}


@cache
def clinic(lang):
    return read_clinic(instruction(FRENCH if lang == "fr" else ENGLISH, NOW.date()))


def outcome_of(turn, lang):
    conversation = Conversation(clinic(lang))
    step = conversation.hear(Utterance(turn, lang))
    if task := conversation.tasks.root:
        return getattr(task, "form", task).kind
    return step.args.get("topic", step.name) if hasattr(step, "args") else step.text


@pytest.mark.parametrize(("lang", "outcome"), OPENINGS)
def test_tells_what_the_caller_wants(lang, outcome):
    turns = OPENINGS[lang, outcome]
    assert {turn: outcome_of(turn, lang) for turn in turns} == dict.fromkeys(turns, outcome)


@pytest.mark.parametrize(
    ("lang", "turn", "kinds"),
    [
        ("fr", "Annulez mon rendez-vous et réservez une séance pour mon fils", ["cancel", "book"]),
        ("fr", "Annulez celui de mon fils et déplacez le mien", ["cancel", "move"]),
        ("fr", "J'ai rendez-vous mardi, je ne peux pas venir, il faut l'annuler.", ["cancel"]),
        ("fr", "Dites à Mme Durand que j'ai mal, et que je devrai annuler.", ["message"]),
        ("fr", "Le genou lundi, et un autre rendez-vous pour le dos mardi.", ["book", "book"]),
        ("fr", "Je voudrais prendre rendez-vous pour moi et pour mon fils.", ["book", "book"]),
        ("en", "I want to cancel my appointment and rebook for Friday.", ["move"]),
        ("en", "I'm running late, and I'd also like to book another session", ["late", "book"]),
        ("en", "I don't want to cancel my appointment, just move it.", ["move"]),
    ],
)
def test_parts_a_turn_into_its_requests(lang, turn, kinds):
    assert [request.kind for request in find_requests(Utterance(turn, lang))] == kinds
