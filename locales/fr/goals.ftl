## Quests

command-quests = Les trois quêtes du jour, et ce qu’elles rapportent

quests-title = 📜 Quêtes du jour
quests-title-short = Quêtes
quests-try = Voir tes quêtes
quests-try-blurb = Trois par jour, et chacune te fait gagner quelque chose.
quests-line = { $quest } · **{ $done }/{ $times }** · tu gagnes { $pay }
quests-waiting = **Terminées les jours précédents**
quests-next = Les nouvelles quêtes arrivent { $when }. Tu peux changer une quête par jour. Tu as une semaine pour récupérer le gain d’une quête terminée.
quests-all-off = Tous les jeux sont désactivés dans ce salon. Essaie `/quests` dans un autre.
quests-claim = Récupérer n° { $number }
quests-swap = Changer n° { $number }
quests-claimed = 🎁 Tu reçois **{ $pay }**.
quests-reason = quête
quests-lapsed = Cette quête a expiré. Voici celles du jour.
quests-no-swap = Tu peux changer une quête inachevée par jour, pas plus. Il y en aura de nouvelles demain.
quests-none-left = Les jeux activés ici n’ont pas d’autre quête à proposer.
quests-returned-lately = Tes données ont été supprimées ici il y a peu, donc tes quêtes reprennent { $when }.

quest = { $name ->
   *[play] Termine { $times } parties de Chasse aux bonbons, de Jour de paie ou de duel
    [win] Gagne { $times } parties de Chasse aux bonbons, de Jour de paie ou de duel, contre des membres ou l’ordinateur
    [contest] Joue { $times } parties avec d’autres membres
    [contest-won] Bats un autre membre à n’importe quel jeu
    [royale] Participe à une `/candy royale`
    [party] Joue une `/candy party` jusqu’au bout
    [party-won] Gagne une `/candy party`
    [payday] Joue { $times } parties de Jour de paie : `/payday start`
    [payday-won] Gagne à Jour de paie : `/payday start`
    [payday-party] Joue une `/payday party` jusqu’au bout
    [payday-party-won] Gagne une `/payday party`
    [lottery] Tombe sur la Loterie à Jour de paie : `/payday start`
    [duel] Dispute un `/arena duel` jusqu’au bout
    [duel-won] Gagne un `/arena duel`
    [double-blow] Choisis { $times } fois la meilleure action dans un `/arena duel`
    [bout-won] Gagne un combat récompensé : `/fight`
    [good-run] Gagne trois manches de suite dans un combat récompensé : `/fight`
    [league-won] Gagne une attaque dans la ligue : `/league`
    [beast] Attaque le monstre, ou fête sa chute : `/beast`
    [spin] Fais tourner la roue : `/wheel spin`
}

## Achievements

command-achievements = Les succès obtenus, et ceux qui restent à obtenir
    .member = Quel membre ; toi par défaut

achievement-news = 🏅 Succès débloqué
achievement-earned = { $members } : **{ $title }** ({ $how })
achievements-title = 🏅 Succès
achievements-summary = { $member } en a obtenu **{ $won }** sur { $all }.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = Avec `/title`, tu peux afficher sur ton profil un nom marqué 🎩. Chaque action compte jusqu’à { $most } fois par jour.

achievement-title = { $name ->
   *[first-win] Pied à l’étrier
    [first-quest] Mission accomplie
    [first-finery] Sur son trente-et-un
    [first-bout] Première étoile
    [first-temper] D’une autre trempe
    [first-champion] David contre Goliath
    [finds-10] Du fer à revendre
    [legendary-find] Dans les grâces des dieux
    [good-runs-50] À livre ouvert
    [champions-6] Gloire de Rome
    [all-stars] Constellation
    [finds-35] Armurerie ambulante
    [first-league-win] Entrée fracassante
    [first-beast] Service antinuisibles
    [league-wins-50] Frappe avant d’entrer
    [beast-attacks-30] Cherche la grosse bête
    [last-blow] Touche finale
    [league-champion] Au sommet de la ligue
    [beasts-8] Responsable du zoo
    [games-10] Tour de chauffe
    [spins-10] Léger tournis
    [rivals-3] Dans la course
    [lottery-3] Ticket gagnant
    [parties-3] Bec sucré
    [paydays-5] Dans le vert
    [payday-parties-3] Premier choix
    [duels-5] Baptême du fer
    [royale] Dernière bouchée
    [streak-7] Fidèle au poste
    [royales-10] Volontaire
    [blows-25] Télépathe
    [jackpot] Gros lot !
    [quests-25] Par monts et par vaux
    [contests-50] De bonne compagnie
    [payday-cup] Treizième mois
    [duel-cup] Couronne de laurier
    [games-100] De la vieille école
    [spins-100] En roue libre
    [parties-25] Boute-en-train
    [paydays-50] Comptable hors pair
    [duels-50] Terreur des sables
    [streak-30] Fait partie des meubles
    [finery-10] Gravure de mode
    [royales-won-10] Bête noire de la Brute
    [lottery-50] Chance insolente
    [rivals-100] Némésis
    [quests-200] Jusqu’au-boutiste
    [great-royale] Couronne en sucre
    [champion] En haut de l’affiche
    [jackpots-10] Coqueluche de la roue
    [streak-100] Horloge suisse
    [games-1000] Habite ici
}
achievement-how = { $name ->
   *[first-win] gagner une partie
    [first-quest] récupérer le gain d’une quête
    [first-finery] acheter un titre ou un style de carte
    [first-bout] gagner un combat récompensé
    [first-temper] renforcer une arme
    [first-champion] battre le champion ou la championne d’une ville
    [finds-10] trouver 10 armes différentes
    [legendary-find] trouver une arme légendaire
    [good-runs-50] gagner trois manches de suite dans 50 combats
    [champions-6] battre les six champions
    [all-stars] gagner toutes les étoiles de la route
    [finds-35] compléter la collection d’armes
    [first-league-win] gagner une attaque dans la ligue
    [first-beast] aider à vaincre un monstre
    [league-wins-50] gagner 50 attaques dans la ligue
    [beast-attacks-30] attaquer des monstres 30 fois
    [last-blow] porter le coup de grâce à un monstre
    [league-champion] finir une semaine en tête de la ligue
    [beasts-8] aider à vaincre 8 monstres
    [games-10] terminer 10 parties
    [spins-10] faire tourner la roue 10 fois
    [rivals-3] gagner 3 parties contre des membres
    [lottery-3] tomber 3 fois sur la Loterie
    [parties-3] gagner 3 Fêtes des bonbons
    [paydays-5] gagner 5 parties de Jour de paie
    [payday-parties-3] gagner 3 Fêtes de la paie
    [duels-5] gagner 5 duels
    [royale] gagner à Bonbon Royale
    [streak-7] ouvrir le cadeau du jour 7 jours de suite
    [royales-10] participer à 10 royales
    [blows-25] choisir 25 fois la meilleure action en duel
    [jackpot] gagner un lot très rare à la roue
    [quests-25] récupérer le gain de 25 quêtes
    [contests-50] terminer 50 parties avec des membres
    [payday-cup] gagner un tournoi Jour de paie
    [duel-cup] gagner un tournoi de duels
    [games-100] terminer 100 parties
    [spins-100] faire tourner la roue 100 fois
    [parties-25] gagner 25 Fêtes des bonbons
    [paydays-50] gagner 50 parties de Jour de paie
    [duels-50] gagner 50 duels
    [streak-30] ouvrir le cadeau du jour 30 jours de suite
    [finery-10] acheter 10 titres ou styles de carte
    [royales-won-10] gagner 10 royales
    [lottery-50] tomber 50 fois sur la Loterie
    [rivals-100] gagner 100 parties contre des membres
    [quests-200] récupérer le gain de 200 quêtes
    [great-royale] gagner une royale de 24 membres ou plus
    [champion] finir une saison en tête d’un classement
    [jackpots-10] gagner 10 lots très rares à la roue
    [streak-100] ouvrir le cadeau du jour 100 jours de suite
    [games-1000] terminer 1 000 parties
}

## Titles and card styles

command-title = Choisir le titre et le style de carte de ton profil
    .title = Un titre que tu as gagné ou acheté
    .style = Un style que tu as acheté

title-title = 🎩 Tes titres et tes styles
title-advice = `/title` change ce que ton profil affiche. Tu en obtiens d’autres avec `/achievements` et `/shop`, ou en finissant une saison en tête d’un classement.
title-titles = Titres
title-styles = Styles de carte
title-none = Aucun titre
style-none = Sobre
title-champion = { $board } : n° 1 de la saison { $season }
title-not-yours = Tu n’as aucun titre ni style de carte qui s’appelle { $typed }. `/title`, sans option, liste ce que tu as.
title-not-wearable = { $title } est un succès qui ne donne pas de titre. Dans `/achievements`, ceux qui donnent un titre ont un 🎩.
title-not-won = Tu n’as pas encore obtenu { $title }. Pour l’obtenir, il faut { $how }.
title-button-profile = Mon profil

finery-reason = un titre ou un style de carte
finery-worn = C’est déjà sur ton `/profile`.
finery-good = { $is_style ->
    [yes] Style de carte : { $name }
   *[no] Titre : { $name }
}
finery-terms = { $is_style ->
    [yes] Ce sont de nouvelles couleurs pour ta carte `/profile`. Tu les gardes pour toujours.
   *[no] Il s’affiche sous ton nom dans ton `/profile`. Tu le gardes pour toujours.
} Cela ne t’aide dans aucun jeu.
finery-name = { $name ->
   *[dabbler] Dilettante
    [meadow] Prairie
    [sweet-tooth] Tout sucre, tout miel
    [dice-whisperer] Murmure à l’oreille des dés
    [lagoon] Lagon
    [night-owl] Oiseau de nuit
    [coupon-clipper] As du bon de réduction
    [sand-in-my-shoes] Du sable dans les sandales
    [bubblegum] Barbe à papa
    [professional-spectator] Pilier de gradins
    [goose-tamer] Terreur des oies
    [lucky-sock] Chaussette porte-bonheur
    [ember] Braise
    [rules-lawyer] À cheval sur les règles
    [toffee-baron] Ponte du caramel
    [comeback-kid] Phénix
    [carnival] Carnaval
    [snack-strategist] Stratège du goûter
    [crowd-favourite] Idole des foules
    [moonlight] Clair de lune
    [fortunes-friend] Sous une bonne étoile
    [keeper-of-keys] Concierge en chef
    [high-roller] Mène grand train
    [imperial] Empire
    [lion-whisperer] Parle aux lions
    [sandal-collector] Fan de sandales
    [early-bird] Lève-tôt
    [olive-expert] As de l'olive
    [last-minute] À la dernière minute
    [bullys-nightmare] Terreur des brutes
    [chariot-racer] As du char
    [toga-model] Icône en toge
    [one-more-game] Encore une partie
    [almanac] Puits de science
    [pirate-of-ostia] Pirate d'Ostie
    [volcano-proof] Même pas chaud
    [hydra-barber] Coiffe l'hydre
    [oracle] Oracle à mi-temps
    [marble-statue] Future statue
    [well-connected] Tutoie César
    [tycoon] Milliardaire
    [living-legend] Légende vivante
    [solid-gold] Or massif
    [owns-the-place] Propriétaire des lieux
}
