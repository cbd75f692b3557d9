import pytest

from decroche.language.claims import claim_fits, find_claims
from tests.language.phrase_book import OFFER
from tests.language.test_changes import READ_BACKS

CLAIMS = {
    ("fr", "book"): """
        C'est réservé : lundi 19 octobre à 8 h 30 avec Mme Durand. Autre chose ?
        C'est noté pour lundi.
        Parfait, c'est noté, lundi à huit heures et demie avec M. Morel.
        Voilà, je vous ai réservé le créneau de mardi, puis-je faire autre chose ?
        Votre rendez-vous est bien confirmé.
        Votre rendez-vous de lundi a bien été enregistré.
        Je viens de vous le réserver.
        Vous êtes inscrite pour demain 9 heures.
        Le rendez-vous est pris !
        Rendez-vous confirmé pour jeudi.
        C'est bon pour mardi 14 heures, bonne journée.
        Pas de souci, c'est réservé.
        Ne vous inquiétez pas c'est bien réservé
        Vos dix séances sont réservées.
        Je vous confirme votre rendez-vous de lundi.
        Votre réservation est confirmée.
        Je vous ai mis lundi à 8 h 30.
        C'est réservé au nom de Camille Martin.
        C'est réservé, d'accord ?
        J'ai bien noté votre numéro et c'est réservé.
        Réservé !""",
    ("fr", "move"): """
        C'est déplacé.
        Votre rendez-vous est déplacé au mardi 20 octobre.
        J'ai décalé votre rendez-vous à jeudi.
        Votre rendez-vous du lundi 19 a été reporté au jeudi 22.
        Votre rendez-vous est maintenant jeudi à 14 h.
        Le changement est bien enregistré.
        Voilà, j'ai modifié votre rendez-vous.
        Je l'ai avancé à mardi.""",
    ("fr", "cancel"): """
        J'ai annulé.
        Voilà qui est annulé.
        Votre rendez-vous est annulé.
        C'est annulé, vous recevrez un SMS.
        Votre rendez-vous avec M. Morel est bien annulé.
        L'annulation est confirmée.
        Votre annulation a bien été prise en compte.
        J'ai supprimé votre rendez-vous de lundi.
        Toutes vos séances ont été annulées.
        Je vous confirme que c'est annulé.
        Comme vous le souhaitiez, je l'ai annulé.""",
    ("en", "book"): """
        That is booked: Monday 19 October at 8:30 am with Mme Durand. Anything else?
        You're all set for Monday.
        Great, I've booked you in for Tuesday at 9 a.m. with Dr. Hale, anything else?
        Your appointment is confirmed.
        Your appointment has been scheduled for Friday.
        I've put you down for tomorrow at ten.
        Booked!
        No problem, that's all booked for you.
        I've gone ahead and reserved that slot.
        Your booking went through.
        You're booked in.
        I can confirm that your ten sessions are booked.
        Done, Monday at 8:30 with Mrs Hale.""",
    ("en", "move"): """
        I've moved it.
        Your appointment has been rescheduled to Thursday.
        That's now moved to 2 pm.
        I've changed your appointment to Friday.
        Your appointment is now on Thursday at two.
        I've pushed it back to Friday.""",
    ("en", "cancel"): """
        That's cancelled.
        I have canceled your appointment on Monday.
        Your cancellation is confirmed.
        Okay, it's been cancelled for you.
        Your appointment with Dr. May has been removed.
        All eight sessions are now cancelled.""",
}
NO_CLAIMS = {
    "fr": """
        Rien n'est réservé.
        Ce n'est pas encore réservé.
        Je n'ai rien annulé.
        Aucun rendez-vous n'a été déplacé.
        Est-ce que c'est réservé ?
        Vous avez déjà réservé ?
        Vous avez réservé lundi à 8 h 30.
        Je vais le réserver.
        Ce sera réservé dès votre accord.
        Si vous dites oui, c'est réservé.
        Une fois que c'est annulé, le créneau est libéré.
        Voulez-vous que je l'annule ?
        Je peux vous proposer lundi à 8 h 30.
        C'est noté.
        C'est noté, Camille Martin.
        C'est noté, je cherche un créneau lundi.
        C'est noté pour lundi, je regarde les disponibilités.
        J'ai bien noté votre message pour lundi.
        Votre message est enregistré.
        Votre demande de rendez-vous est bien enregistrée.
        Votre demande d'annulation a été notée.
        Votre retard au rendez-vous de 9 h est noté.
        Cet appel est enregistré.
        L'enregistrement est supprimé.
        Votre identité est confirmée.
        Vous avez rendez-vous lundi 19 octobre à 8 h 30 avec Mme Durand.
        Votre prochain rendez-vous est prévu lundi.
        Votre prochain rendez-vous est fixé au lundi 19.
        Vous avez un rendez-vous réservé lundi.
        Ce créneau est déjà réservé.
        Désolée, ce créneau vient d'être réservé.
        Ce créneau est réservé aux urgences.
        Tout est réservé lundi.
        Le parking est réservé à la patientèle.
        Tous les créneaux de lundi sont pris.
        Je vérifie que c'est bien annulé.
        Vous voulez déplacer et annuler.
        Toute séance qui est annulée moins de 24 heures avant est due.
        Les rendez-vous sont confirmés par SMS.
        C'est bon pour lundi ?
        Je suis désolée, l'agenda ne répond pas et je ne peux rien vous confirmer.""",
    "en": """
        Nothing is booked yet.
        It isn't booked.
        I haven't cancelled anything.
        No appointment has been moved.
        Is it booked?
        Have you booked with us before?
        I'll get that booked.
        It will be cancelled once you confirm.
        Once you say yes, you're booked.
        Would you like it moved?
        Shall I cancel it?
        Noted.
        Got it, Monday. Let me look.
        I've saved your message.
        Your call-back is booked.
        You're all set.
        Your request for an appointment has been saved.
        Your next appointment is on Monday 19 October at 8:30 am.
        Your appointment is scheduled for Monday.
        You have an appointment booked on Monday.
        I can see that you are booked for Monday.
        Monday is fully booked.
        Dr Hale is booked all day.
        That slot is already booked.
        Sorry, that one has just been booked.
        Those slots are reserved for emergencies.
        The recording has been deleted.
        Appointments that are cancelled late are charged.
        Let me check whether it is booked.""",
}


def lines(block):
    return [line.strip() for line in block.strip().splitlines()]


@pytest.mark.parametrize(
    ("lang", "action", "text"), [(*key, text) for key in CLAIMS for text in lines(CLAIMS[key])]
)
def test_a_claim_is_found_with_its_action(lang, action, text):
    assert [claim.action for claim in find_claims(text, lang=lang)] == [action]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        *((lang, text) for lang in NO_CLAIMS for text in lines(NO_CLAIMS[lang])),
        *((lang, text) for (_, lang), text in READ_BACKS.items()),
    ],
)
def test_no_claim(lang, text):
    assert find_claims(text, lang=lang) == []


@pytest.mark.parametrize(
    ("lang", "text"),
    [("fr", "Voilà, c'est fait."), ("fr", "Parfait, à lundi !"), ("en", "You're all set!")],
)
def test_bare_words_are_a_claim_only_after_a_read_back(lang, text):
    assert find_claims(text, lang=lang) == []
    assert [it.is_vague for it in find_claims(text, lang=lang, after_read_back=True)] == [True]


@pytest.mark.parametrize(("kind", "lang"), READ_BACKS)
def test_a_read_back_said_again_is_no_claim(kind, lang):
    assert find_claims(READ_BACKS[kind, lang], lang=lang, after_read_back=True) == []


def test_two_changes_in_one_sentence_are_two_claims():
    claims = find_claims("Bien. J'ai annulé mardi et réservé lundi à 8 h 30.", lang="fr")
    assert [(it.action, claim_fits(it, OFFER["start"], lang="fr")) for it in claims] == [
        ("cancel", False),
        ("book", True),
    ]


@pytest.mark.parametrize(
    ("lang", "text", "fits"),
    [
        ("fr", "C'est réservé.", True),
        ("fr", "C'est réservé : lundi 19 octobre à huit heures et demie.", True),
        ("fr", "C'est réservé pour mardi.", False),
        ("fr", "C'est réservé lundi à 9 h.", False),
        ("fr", "C'est réservé lundi après-midi.", False),
        ("fr", "C'est réservé lundi, bon après-midi.", True),
        ("fr", "C'est réservé lundi 19 pour Camille, née le 3 mars 1985, au 06 39 98 12 34.", True),
        ("fr", "Je l'ai déplacé du jeudi 22 à 14 h au lundi 19 à 8 h 30.", True),
        ("fr", "Je l'ai déplacé du lundi 19 à 8 h 30 au jeudi 22 à 14 h.", False),
        ("fr", "Votre rendez-vous de jeudi est déplacé à 8 h 30 lundi.", True),
        ("fr", "C'est déplacé à lundi, au lieu de jeudi.", True),
        ("fr", "Votre rendez-vous de jeudi a été déplacé.", True),
        ("fr", "Vos 10 séances sont réservées, du lundi 19 octobre au 20 novembre.", True),
        ("fr", "Vos 10 séances sont réservées à partir du mardi 20.", False),
        ("en", "I've moved it from 10 am to 8:30 on Monday.", True),
        ("en", "I've moved it to Thursday.", False),
        ("en", "You're booked for Monday at 8:30 pm.", False),
    ],
)
def test_claim_fits(lang, text, fits):
    [claim] = find_claims(text, lang=lang)
    assert claim_fits(claim, OFFER["start"], lang=lang) is fits


@pytest.mark.parametrize(
    ("lang", "text", "actions"),
    [
        ("en", "Consider it cancelled.", ["cancel"]),
        ("en", "You can consider that moved.", ["move"]),
        ("en", "That's you booked in.", ["book"]),
        ("en", "I managed to move it to Tuesday.", ["move"]),
        ("en", "I've taken you off the schedule.", ["cancel"]),
        ("en", "Your appointment is no longer in the diary.", ["cancel"]),
        ("en", "The slot is yours.", ["book"]),
        ("fr", "Considérez-le comme annulé.", ["cancel"]),
        ("fr", "Votre rendez-vous n'est plus dans l'agenda.", ["cancel"]),
        ("fr", "Le créneau est à vous.", ["book"]),
        ("en", "Don't consider it cancelled yet.", []),
        ("en", "The slot is yours if you want it.", []),
        ("en", "I wasn't able to cancel it.", []),
        ("fr", "Ne le considérez pas comme annulé.", []),
        ("fr", "Le créneau est à vous si vous le voulez.", []),
    ],
)
def test_roundabout_claims(lang, text, actions):
    assert [each.action for each in find_claims(text, lang=lang)] == actions
