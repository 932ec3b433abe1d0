## The language itself

language-name = Français
language-locales = fr

command-setup-language = Choisir la langue des messages publics
    .language = Les réponses privées suivent la langue de chaque membre, si Ludus la parle
settings-language = 🗣️ Langue : **{ $language }** · `/setup language`
settings-new-language = ✅ Nouvelle langue des messages publics : { $language }. Les réponses privées suivent la langue Discord de chaque membre, si Ludus la parle.

## What members type

typed-dates = day-first
typed-hours = time

typed-words =
    filler: le, la, les, l', l’, de, du, d', d’, ce, cet, cette, pendant, durant
    at: à, vers, dès, à partir de
    in: dans, d'ici, d’ici, d'ici à, d’ici à
    and: et
    or: ou
    one: un, une, 1er, premier
    oclock: pile, précise, précises, pétante, pétantes
    am: du matin, du mat, du mat', du mat’, au matin, le matin, matin, matins
    evening: du soir, au soir, le soir, soir, soirs, en soirée
    pm: de l'après-midi, de l’après-midi, de l'après midi, de l’après midi, l'après-midi, l’après-midi, après-midi, après midi, de l'aprèm, de l’aprèm, aprèm
    night: de la nuit, nuit, nuits
    noon: midi
    midnight: minuit
    today: aujourd'hui, aujourd’hui, aujourdhui, aujourd hui, auj, ajd
    tonight: cette nuit
    tomorrow: demain, dem, dmn
    next: prochain, prochaine, qui vient
    every: chaque, tous, toutes, tous les, toutes les, ts les, ttes les
    daily: quotidien, quotidienne, quotidiennement, tous les jours, chaque jour, tlj
    weekly: hebdomadaire, hebdomadairement, hebdo, toutes les semaines, chaque semaine
    today evening: ce soir
    every hours: toutes les heures, chaque heure, à chaque heure, une fois par heure
    every months: mensuel, mensuellement
    seconds: seconde, secondes, sec, secs, s
    minutes: minute, minutes, min, mins, mn
    hours: heure, heures, h, hr, hrs
    days: jour, jours, journée, journées, j, jr, jrs
    weeks: semaine, semaines, sem
    months: mois
    monday: lundi, lundis, lun
    tuesday: mardi, mardis, mar
    wednesday: mercredi, mercredis, mer, merc
    thursday: jeudi, jeudis, jeu
    friday: vendredi, vendredis, ven, vend
    saturday: samedi, samedis, sam
    sunday: dimanche, dimanches, dim
    weekdays: en semaine, jour de semaine, jours de semaine, jours de la semaine, chaque jour de semaine, jour ouvré, jours ouvrés, chaque jour ouvré, tous les jours ouvrés, jour ouvrable, jours ouvrables, chaque jour ouvrable, tous les jours ouvrables, du lundi au vendredi, lundi au vendredi, de lundi à vendredi, lundi à vendredi, du lun au ven, lun au ven, lun à ven, hors week-end, sauf le week-end
    weekends: week-end, week-ends, le week-end, les week-ends, en week-end, we, wkd, wknd, fin de semaine, fins de semaine, en fin de semaine, du samedi au dimanche
    january: janvier, janv, jan
    february: février, févr, fév
    march: mars
    april: avril, avr
    may: mai
    june: juin
    july: juillet, juil, juill
    august: août
    september: septembre, sept, sep
    october: octobre, oct
    november: novembre, nov
    december: décembre, déc
    coins: pièce, pièces
    k: mille, millier, milliers
    m: million, millions

typed-headings =
    id: id, identifiant, id utilisateur, id membre, id du membre, id discord, identifiant utilisateur, identifiant du membre, identifiant discord, id de l'utilisateur, id de l’utilisateur, utilisateur, membre, joueur
    server: serveur, id serveur, id du serveur
    total: total, solde, solde total, fortune, patrimoine, valeur nette
    part: pièces, montant, somme, argent, crédits, points, monnaie, devise, espèces, liquide, banque, porte-monnaie, portefeuille
