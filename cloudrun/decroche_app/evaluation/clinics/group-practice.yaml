# A made-up group practice, for scenarios.
id: group-practice
name: Maison de santé des Aulnes
language: fr
also_speaks: [en]
country: FR
time_zone: Europe/Paris
slot_step_minutes: 15
notice_minutes: 60
horizon_days: 180

visit_types:
  - id: consultation
    name: consultation
    minutes: 15
    keywords: [médecin, généraliste, docteur]
    bring: Pensez à apporter votre carte Vitale.
  - id: video
    name: téléconsultation
    minutes: 15
    keywords: [vidéo, visio, à distance]
  - id: child
    name: visite de suivi de l'enfant
    minutes: 30
    keywords: [vaccin, nourrisson, bébé]
    bring: Pensez à apporter le carnet de santé, et les vaccins s'ils ont été prescrits.
  - id: pregnancy
    name: suivi de grossesse
    minutes: 45
    keywords: [sage-femme, enceinte]
    bring: Pensez à apporter vos dernières analyses et vos échographies.
  - id: gynaecology
    name: suivi gynécologique
    minutes: 30
    keywords: [frottis, contraception, stérilet]
  - id: assessment
    name: bilan de kinésithérapie
    minutes: 45
    keywords: [bilan kiné]
    bring: Pensez à apporter votre ordonnance et vos radios.
  - id: physio
    name: séance de kinésithérapie
    minutes: 30
    keywords: [kiné, rééducation]
    bring: Pensez à apporter une serviette et une tenue de sport.

practitioners:
  - id: marchand
    name: Dr Marchand
    new_patients: false
    visit_types: [consultation, video, child]
    hours:
      monday: 08:30-12:30, 14:00-19:00
      tuesday: 08:30-12:30
      thursday: 08:30-12:30, 14:00-18:00
    same_day:
      monday: 11:30-12:30
  - id: roux
    name: Dr Roux
    visit_types: [consultation, video, child]
    hours:
      tuesday: 09:00-13:00, 14:00-17:00
      wednesday: 08:30-12:30, 14:00-19:00
      friday: 09:00-13:30, 15:00-18:00
    absences:
      - {from: 2026-10-26, to: 2026-10-30}
  - id: haddad
    name: Dr Haddad
    visit_types: [consultation, child]
    hours:
      monday: 13:00-19:30
      thursday: 08:00-12:00, 16:00-20:00
      friday: 08:00-12:00
      saturday: 09:00-12:00
  - id: lemoine
    name: Mme Lemoine
    visit_types: [pregnancy, gynaecology]
    hours:
      tuesday: 09:00-12:30, 13:30-18:00
      friday: 09:00-14:00
  - id: garcia
    name: M. Garcia
    visit_types: [assessment, physio]
    hours:
      monday: 08:00-12:00, 14:00-19:00
      tuesday: 14:00-19:30
      thursday: 08:00-12:00, 14:00-19:00
  - id: faure
    name: Mme Faure
    visit_types: [assessment, physio]
    hours:
      monday: 08:00-13:00
      wednesday: 08:00-12:00, 14:00-19:00
      friday: 08:00-13:00, 14:00-17:00

answers:
  - id: address
    text: La maison de santé est au 3 place du Bourg, en face de la pharmacie.
  - id: fees
    text: La consultation est à 30 euros, et la téléconsultation à 25 euros.
  - id: payment
    text: Vous pouvez régler par carte, par chèque ou en espèces.
    keywords: [payer, carte bancaire, chèque]
  - id: parking
    text: Un parking gratuit se trouve derrière le bâtiment.
    keywords: [parking, garer, stationner]
  - id: access
    text: Tous les cabinets sont de plain-pied, et accessibles en fauteuil roulant.
    keywords: [fauteuil, poussette, ascenseur]
  - id: prescription
    text: Il faut une ordonnance pour la kinésithérapie, mais pas pour la sage-femme.
    keywords: [faut-il une ordonnance]
  - id: video
    text: Pour une téléconsultation, le médecin vous envoie un lien 10 minutes avant.
    keywords: [lien, connexion]
