"""Words that are never taken for a name, however a recogniser capitalises them.

Common names that are also words (Petit, Blanc, Rose, Young) are left out on purpose.
"""

from decroche.language.lang import Lang

_FRENCH = """
    a abord accord ah aie ai aimerais aimerait aller allez allo alors ans appareil appelle appelez
    appeler apres
    as assez attend attendez attends au aucun aucune aujourd aurais auriez aussi autre autres aux
    avais avait avant avec avez avoir bah beaucoup ben besoin bien bientot bizarre bof bon bonjour
    bonne bonsoir ca cabinet car ce ceci cela celle celui certainement ces cet cette change changer
    cherche chez chose combien comme comment complique comprends compris confirme connais convient
    correct coup creneau dans date de deja demain depuis dernier derniere des desole desolee deux
    deuxieme dire dis disons dit docteur dois donc donne donner douleur du ecoutez ecrit egal eh
    elle en encore enfant enfin ensuite entendu epelle epeler erreur est et etait etes etre euh
    evidemment exact exactement excusez faire fais fait famille faut faux femme fille fils fois
    franchement frere hein heu heure heures hier hmm hum ici idee il ils importe instant jamais je
    jour journee juste kine la laisse laissez le lequel les leur lui ma madame mademoiselle
    maintenant mais mal mari matin matinee me meme merci mere mes midi mieux minute mlle mme moi
    moins moment mon monsieur ne ni non nom nos notre nous nouveau nouvelle numero oh ok okay on ont
    ou ouais oui par parce pardon parfait pareil pas patient patiente pense pere personne peu peut
    peux plait plus plutot portable possible pour pourquoi pourrais pouvez prefere premier premiere
    prendre prends prenez prenom prochain prochaine puis quand que quel quelle question qui quoi
    rappelle rdv rendez repete reserver revoir rien sa sais salut sans se seance seconde semaine
    sera serait ses si soeur soir son sont souhaite suis super sur tard telephone temps tiens toi
    tot toujours tous tout toute tres troisieme trop tu un une urgent va vais venir vers veut veux
    viens voici voila voir vos votre voudrais voulez vous vraiment y
    annuler code decaler deplacer message naissance nee part retard serie sms
    zero trois quatre cinq six sept huit neuf dix onze douze vingt trente quarante cinquante
    soixante cent lundi mardi mercredi jeudi vendredi samedi dimanche janvier fevrier mars mai juin
    juillet aout septembre octobre novembre decembre
"""
_ENGLISH = """
    a about absolutely actually after afternoon again ah all already alright also am an and another
    any anything appointment are as at available be because been before book booking both but by
    bye call called calling can certainly change check child complicated confirm correct could
    course date daughter did do doctor does dr earlier else er erm evening exactly excuse family
    father fine first for free from get give go going good goodbye got great had hang has have he
    hello her here hers hey hi him his hmm hold how huh husband idea if in is it just know last
    later let like looking lovely maybe me mean mind mine mister miss mobile moment morning mother
    mr mrs ms much mum my myself name need never new next no nope not nothing now number of oh ok
    okay on or other our pain pardon patient perfect phone please question rather really right said
    same say second see session she should slot so something son sorry sounds speaking spell
    spelled spelt still sure surname take tell thank thanks that the their them then there they
    think third this time to today tomorrow too uh um under urgent us very wait want was we week
    well what whatever when where which who why wife with works would wrong yeah yep yes you your
    birth birthday born cancel code dob late message move reschedule series
    zero one two three four five six seven eight nine ten eleven twelve twenty thirty double
    monday tuesday wednesday thursday friday saturday sunday january february march july august
    september october november december
"""

ORDINARY_WORDS: dict[Lang, frozenset[str]] = {
    "fr": frozenset(_FRENCH.split()),
    "en": frozenset(_ENGLISH.split()),
}
