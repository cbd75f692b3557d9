import pytest

from decroche.language.sms_replies import read_reply

ONLY_AN_OPT_OUT = """
Stop, merci beaucoup | STOP 36111 | stop au 36111 svp | STOP36111 | Ne m'envoyez plus de SMS
Bonjour, stop SMS merci | Stoooop !!! | S T O P | STOP STOP STOP | Arrêtez ça tout de suite
Arrêtez de m'envoyer des messages | Merci de ne plus m'envoyer de SMS. | Plus de SMS svp
Je ne veux plus recevoir de textos | je veux plus de vos sms | Je souhaite me désabonner
Désinscrivez-moi | Retirez-moi de votre liste | Ne me contactez plus | Annulez les rappels
Please stop texting me | No more texts, thanks | Don't text me again | I want to opt out
I don't want any more reminders | Take me off your list | Unsubscribe me please | Stop it | END
Stop the appointment reminders | Cancel these texts | Supprimez mon numéro | stop spamming me
Je ne veux plus que vous m'envoyiez de SMS | Merci de me retirer de vos listes | Quit please
Ne m'envoyer plus de sms | Remove me from this list | I don't want these anymore
Plus la peine de m'envoyer des SMS | Ça suffit les SMS | Stop thx bye
"""
AN_OPT_OUT_AND_MORE = """
STOP. Et rappelez-moi pour ma facture | stop je ne suis plus patient | Stop wrong number
Ne m'envoyez plus de SMS, je viendrai lundi | Stop texting me and cancel my appointment
"""
NO_OPT_OUT = """
je ne peux pas arrêter de tousser | stop the appointment | J'arrête de boiter | Arrêt de travail
Je ne reçois plus de SMS | N'arrêtez pas les rappels | Don't stop the texts | I can't stop coughing
Je suis à l'arrêt de bus | Dois-je arrêter le traitement ? | The bleeding won't stop | Week-end
Je ne veux pas me désinscrire | Désinscrivez-moi de la liste d'attente | Can I stop by at 3?
Stop my sessions please | Why did you stop sending reminders? | Je n'ai pas eu de SMS | Merci
Envoyez-moi plus de rappels | Pourquoi avez-vous arrêté les SMS ? | I quit smoking | ANNULER
Annulez le rappel de vaccin | I never get your texts | Don't contact my husband
I don't get your messages | I don't want to bother you but is Monday ok
Pas de message ? | No reminder? | Bonjour, plus de rappels ?
"""
TAKES_AN_ALERT = """
OK | ok je prends | Je m'en occupe | On it | Yes | OK pas de souci, je m’en charge | Ok no problem
C'est bon je gère | Bien reçu, je la rappelle tout de suite. Merci | Okay, I'll deal with it now
"""
TAKES_NO_ALERT = """
Je conduis | ok mais pas avant 18h | Yes but I can't | oui ? | Ok c'est qui ? | Ok stop | Merci
1 minute je conduis | Je rappelle dans 2h | OK demain matin | Vu, je suis au bloc | Tout de suite
"""


def cases(table):
    return [each.strip() for line in table.strip().splitlines() for each in line.split("|")]


@pytest.mark.parametrize("body", cases(ONLY_AN_OPT_OUT))
def test_an_opt_out(body):
    meaning = read_reply(body)
    assert (meaning.stops, meaning.says_more, meaning.cancels) == (True, False, False)


@pytest.mark.parametrize("body", cases(AN_OPT_OUT_AND_MORE))
def test_an_opt_out_that_says_more(body):
    meaning = read_reply(body)
    assert (meaning.stops, meaning.says_more) == (True, True)


@pytest.mark.parametrize("body", cases(NO_OPT_OUT))
def test_what_is_no_opt_out(body):
    meaning = read_reply(body)
    assert (meaning.stops, meaning.says_more) == (False, True)


@pytest.mark.parametrize(
    "body",
    cases("CANCEL | Annuler | j'annule lundi | Je ne pourrai pas venir | stop the appointment"),
)
def test_a_cancellation(body):
    assert read_reply(body).cancels


@pytest.mark.parametrize(
    ("body", "accepts"),
    [
        *((each, True) for each in cases(TAKES_AN_ALERT)),
        *((each, False) for each in cases(TAKES_NO_ALERT)),
    ],
)
def test_only_a_plain_yes_takes_an_alert(body, accepts):
    assert read_reply(body).accepts == accepts
