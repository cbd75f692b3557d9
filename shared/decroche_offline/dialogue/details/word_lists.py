"""Common names in each language, and the ordinary words that are never taken for a name.

Names are listed roughly the commonest first, which settles homophones. They tell a first name from
a surname, and what a recogniser's garble most likely was. Any other name can still be booked. Those
that are also words (Petit, Blanc, Rose, Young) are left out of the ordinary words on purpose.
"""

from decroche.language.lang import Lang

_FRENCH_FIRST = """
    Marie Jean Pierre Michel Philippe Alain Nathalie Isabelle Catherine Sylvie Françoise Monique
    Martine Nicolas Patrick Christophe Daniel Bernard Jacques André Christian Frédéric Laurent
    Stéphane Éric David Pascal Anne Christine Sandrine Valérie Sophie Véronique Stéphanie Céline
    Julien Sébastien Thierry Olivier François Thomas Alexandre Gérard Claude Dominique Nicole
    Jacqueline Chantal Patricia Brigitte Hélène Julie Aurélie Camille Laurence Annie Émilie Paul
    Louis Vincent Antoine Guillaume Bruno Didier Marc Maxime Jérôme Romain Anthony Kévin Mathieu
    Franck Gilles Serge Yves Guy Robert Roger René Marcel Henri Georges Joseph Maurice Raymond
    Charles Denis Hervé Joël Francis Fabrice Cédric Arnaud Benoît Ludovic Benjamin Florian Clément
    Quentin Lucas Hugo Théo Léo Nathan Enzo Gabriel Raphaël Arthur Jules Adam Noah Victor Adrien
    Alexis Valentin Baptiste Damien Fabien Sylvain Xavier Emmanuel Loïc Yann Yannick Mickaël Jérémy
    Rémi Simon Samuel Luc Étienne Thibault Grégory Cyril Lionel Régis Gilbert Lucien Émile Albert
    Mathis Tom Axel Bastien Corentin Gaël Tristan Martin Augustin Félix Gaspard Sacha Matéo Dylan
    Jeanne Claire Laura Léa Manon Chloé Emma Sarah Pauline Marine Mathilde Lucie Charlotte Louise
    Alice Juliette Inès Jade Zoé Clara Anaïs Marion Élodie Audrey Mélanie Caroline Virginie Cécile
    Delphine Laetitia Karine Corinne Florence Christelle Béatrice Évelyne Danielle Michèle Colette
    Denise Simone Suzanne Yvette Odette Madeleine Thérèse Germaine Marguerite Geneviève Bernadette
    Josiane Mireille Nadine Fabienne Agnès Élisabeth Odile Muriel Carole Sabine Sonia Sandra Magali
    Séverine Vanessa Amélie Amandine Justine Morgane Océane Margaux Noémie Élise Fanny Laure Aurore
    Estelle Coralie Maud Solène Éva Lola Léna Lina Rose Anna Agathe Ambre Romane Adèle Éliane Maria
    Mohamed Ahmed Karim Mehdi Rachid Youssef Samir Ali Omar Mamadou Ibrahim Fatima Nadia Samira
    Leïla Yasmine Aïcha Myriam Awa José Antonio Manuel Jean-Pierre Jean-Claude Jean-Luc Jean-Paul
    Jean-Marc Jean-Michel Jean-François Jean-Louis Jean-Baptiste Jean-Marie Anne-Marie Anne-Sophie
    Marie-Claire Marie-Christine Marie-France Marie-Thérèse
"""
_FRENCH_LAST = """
    Martin Bernard Thomas Petit Robert Richard Durand Dubois Moreau Laurent Simon Michel Lefebvre
    Leroy Roux David Bertrand Morel Fournier Girard Bonnet Dupont Lambert Fontaine Rousseau Vincent
    Muller Lefèvre Faure André Mercier Blanc Guérin Boyer Garnier Chevalier François Legrand
    Gauthier Garcia Perrin Robin Clément Morin Nicolas Henry Roussel Mathieu Gautier Masson Marchand
    Duval Denis Dumont Marie Lemaire Noël Meyer Dufour Meunier Brun Blanchard Giraud Joly Rivière
    Lucas Brunet Gaillard Barbier Arnaud Martinez Gérard Roche Renard Schmitt Roy Leroux Colin Vidal
    Caron Picard Roger Fabre Aubert Lemoine Renaud Dumas Lacroix Olivier Philippe Bourgeois Pierre
    Benoît Rey Leclerc Payet Rolland Leclercq Guillaume Lecomte Lopez Jean Dupuy Guillot Hubert
    Berger Carpentier Sanchez Dupuis Moulin Louis Deschamps Huet Vasseur Perez Boucher Fleury Royer
    Klein Jacquet Adam Paris Poirier Marty Aubry Guyot Carré Charles Renault Charpentier Ménard
    Maillard Baron Bertin Bailly Hervé Schneider Fernandez Collet Léger Bouvier Julien Prévost
    Millet Perrot Daniel Cousin Germain Breton Besson Langlois Rémy Pelletier Lévêque Perrier
    Leblanc Barré Lebrun Marchal Weber Mallet Hamon Boulanger Jacob Monnier Michaud Rodriguez
    Guichard Gillet Étienne Grondin Poulain Tessier Chevallier Collin Chauvin Bouchet Lemaître
    Bénard Maréchal Humbert Reynaud Antoine Hoarau Perret Barthélemy Cordier Pichon Lejeune Gilbert
    Lamy Delaunay Pasquier Carlier Laporte Gros Buisson Ferrand Lesage Guillet Legros Lacombe Coulon
    Laroche Bourdon Blanchet Delmas Bousquet Pascal Maury Jourdan Masse Navarro Tanguy Voisin Allard
    Rossi Lebreton Didier Besnard Lenoir Joubert Vallée Regnier Leduc Berthier Verdier Albert Hardy
    Raymond Gomez Ferreira Pereira Fernandes Rodrigues Martins Gonzalez Nguyen Tran Diallo Traoré
    Camara Benali Haddad Cohen Lévy Chartier Delattre Devaux Marion Imbert Toussaint Lebon Sauvage
"""
_ENGLISH_FIRST = """
    David John Michael Paul Andrew Peter James Robert Mark Richard Susan Sarah Margaret Mary Stephen
    Christopher Ian Alan Thomas William Daniel Anthony Brian Simon Matthew Elizabeth Patricia Helen
    Karen Julie Linda Christine Emma Claire Laura Lisa Jennifer Jane Anne Catherine Rebecca Rachel
    Nicola Amanda Barbara Carol Janet Alison Louise Michelle Joanne Victoria Charlotte Hannah Emily
    Sophie Jessica Lucy Amy Olivia Amelia Isla Ava Grace Chloe Alice Ella Katie Kate Fiona Ruth Anna
    Jack Oliver Harry George Charlie Joshua Samuel Joseph Benjamin Adam Luke Ryan Liam Noah Jacob
    Edward Henry Charles Alexander Kevin Gary Keith Graham Colin Neil Philip Martin Jonathan Craig
    Nicholas Patrick Sean Tom Sam Alex Ben Dan Joe Chris Mike Nick Tim Mohammed Ahmed Ali Priya
"""
_ENGLISH_LAST = """
    Smith Jones Taylor Brown Williams Wilson Johnson Davies Patel Robinson Wright Thompson Evans
    Walker White Roberts Green Hall Thomas Clarke Jackson Wood Harris Edwards Turner Martin Cooper
    Hill Ward Hughes Moore Clark King Harrison Lewis Baker Lee Allen Morris Khan Scott Watson Davis
    Parker James Bennett Young Phillips Richardson Mitchell Bailey Carter Cook Singh Shaw Bell
    Collins Morgan Kelly Miller Cox Hussain Marshall Simpson Price Anderson Adams Wilkinson Ali
    Ahmed Foster Ellis Murphy Chapman Mason Gray Richards Webb Griffiths Hunt Palmer Campbell Holmes
    Mills Rogers Barnes Knight Lloyd Butler Russell Barker Fisher Stevens Jenkins Murray Dixon
    Harvey Graham Pearson Fletcher Walsh Gibson Howard Andrews Stewart Elliott Reynolds Saunders
    Payne Fox Ford Pearce Brooks West Lawrence Cole Atkinson Bradley Spencer Gill Dawson O'Brien
"""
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

FIRST_NAMES: dict[Lang, list[str]] = {"fr": _FRENCH_FIRST.split(), "en": _ENGLISH_FIRST.split()}
LAST_NAMES: dict[Lang, list[str]] = {"fr": _FRENCH_LAST.split(), "en": _ENGLISH_LAST.split()}
ORDINARY_WORDS: dict[Lang, set[str]] = {"fr": set(_FRENCH.split()), "en": set(_ENGLISH.split())}
