## The career

command-fight = Combattre avec ton gladiateur : combats du jour, niveaux, talents et armes
command-gladiator = Voir un gladiateur : niveau, talents, arme et progression
    .member = Quel membre ; toi par défaut
command-caesar-career = Modifier les règles de la carrière pour tout le serveur
    .bouts = Le nombre de combats récompensés par jour ; 5 au départ
    .pay = Les pièces des combats, de la ligue et du monstre, en pourcentage du gain normal ; 100 au départ

career = Carrière de gladiateur
career-tagline = Devine ce que va faire ton adversaire, gagne des étoiles et progresse chaque jour.
career-lesson =
    `/fight` te donne un gladiateur et lance ton premier combat.
    À chaque manche, tu choisis une action. { duel-stances }
    Ton adversaire affiche trois habitudes, et suit en secret l’une d’elles { $times } fois sur { $of }. Trouve laquelle, et contre-la.
    Une victoire rapporte une étoile, de l’expérience, des pièces et parfois une arme. Tous les deux niveaux, tu gagnes un talent.
    Tu reçois de nouveaux combats récompensés chaque jour, et l’entraînement est gratuit. `/leaderboard board:road` montre qui a le plus d’étoiles.
career-try = 🏟️ Entrer dans l’arène
career-try-blurb = Gagne ton premier combat, puis avance d’un jour pour en avoir d’autres.
career-reason-bout = combat gagné
career-reason-aid = utilisation en combat
career-reason-temper = arme renforcée

career-rules-title = 📜 La carrière sur ce serveur
career-rules =
    Combats récompensés par jour : **{ $bouts }**. Un membre peut en garder jusqu’à { $most } en réserve.
    Gains : **{ $pay } %** du gain normal.
    -# Les nouveaux combats arrivent le jour suivant. Le gain d’un combat déjà commencé ne change pas.

## The home screen

career-welcome-title = 🏟️ La route de Rome
career-welcome =
    Six villes et trente adversaires te séparent du Colisée.
    Appuie sur **Combattre**. Tu reçois un gladiateur et une épée, et ton premier adversaire t’attend.
career-home-title = 🏟️ Ton gladiateur
career-level = Niveau **{ $level }** ({ $earned }/{ $cost } XP)
career-level-top = Niveau **{ $level }**, le plus haut
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = À suivre : { $opponent } { $stars }
career-bouts = 🎟️ Combats récompensés restants : **{ $count }**
career-no-bouts = 🎟️ Tu n’as plus de combat récompensé. Les prochains arrivent { $when }.
career-bout-waits = ⏸️ Tu as un combat en cours. Appuie sur **Combattre** pour le reprendre.
career-skill-waits = ✨ Tu peux choisir un nouveau talent. Appuie sur **Talents**.
career-stronger-weapon = 🎒 Tu possèdes une arme plus forte que celle que tu tiens. Appuie sur **Équipement**.
career-could-temper = 🔥 Ton arme est faible pour cette ville, et tu as de quoi l’améliorer. Appuie sur **Équipement**.
career-without-gladiator = Tu n’as plus de gladiateur, mais tu gardes ton niveau et tes étoiles. Un nouveau gladiateur coûte { $price }.
career-no-gladiator = Tu n’as pas de gladiateur. Utilise `/fight` pour en avoir un.
career-button-fight = Combattre
career-button-practice = S’entraîner
career-button-home = Accueil
career-button-road = Route
career-button-gear = Équipement
career-button-skills = Talents
career-button-recruit = Recruter
career-button-own = Mon gladiateur
gladiator-alt = { $name } se tient debout. Ville : { $city }.
career-picture-level = Niveau { $level }

## A fight against habits

habit = { $habit ->
   *[strikes] Choisit ⚔️ Frappe.
    [feints] Choisit 🌀 Feinte.
    [parries] Choisit 🛡️ Parade.
    [copies] Copie ta dernière action.
    [counters] Choisit ce qui bat ta dernière action.
    [yields] Choisit ce qui perd contre ta dernière action.
    [repeats] Répète sa propre dernière action.
    [forwards] Change dans cet ordre : ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Change dans cet ordre : ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Répète son action si elle a gagné. Sinon, passe à la suivante : ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Répète son action si elle a perdu. Sinon, passe à la suivante : ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Choisit l’action qui a gagné la manche précédente. Après une égalité, garde la même.
    [takes-unused] Choisit l’action que personne n’a jouée à la manche précédente. Après une égalité, garde la même.
    [angry] Choisit ⚔️ Frappe après avoir perdu une manche, et sinon 🛡️ Parade.
    [proud] Choisit 🌀 Feinte après avoir gagné une manche, et sinon ⚔️ Frappe.
    [alternates] Choisit 🛡️ Parade après sa propre Feinte, et sinon 🌀 Feinte.
    [counters-late] Choisit ce qui bat ton avant-dernière action.
}
board-habits = { $name } suit l’une de ces habitudes, { $times } fois sur { $of } :
board-new-habit = ⚠️ { $name } a changé d’habitude après la manche { $round } :
board-hint = { $rounds ->
    [0] Pour la contrer maintenant : { $answer }
   *[other] Actions qui correspondent : { $fitted } sur { $rounds } · Pour la contrer maintenant : { $answer }
}
board-round = { $edge ->
    [won] ✅ Ta { $mine } bat sa { $theirs }.
    [lost] ❌ Ta { $mine } perd contre sa { $theirs }.
   *[tied] ➖ Les deux camps ont choisi { $mine }.
} Tu infliges **{ $dealt }** et tu subis **{ $taken }**.
board-helped = ✨ Ce qui a joué en ta faveur : { $helpers }
board-both-fell = Les deux camps sont à terre. Celui qui n’a pas perdu la manche se relève avec 1 point de santé.
board-rules = ⚔️ Frappe bat 🌀 Feinte. 🌀 Feinte bat 🛡️ Parade. 🛡️ Parade bat ⚔️ Frappe.
board-weapon = Ton arme : { $bonus }.
board-last-round = Le combat s’arrête après la manche { $round }. La barre de santé la plus remplie l’emporte alors.
board-habit-was = 🔎 Son habitude était : { $habit }
board-habits-were =
    🔎 Sa première habitude était : { $first }
    🔎 La seconde était : { $second }
board-caption = { $is_won ->
    [yes] Victoire
   *[no] Défaite
}

## A bout on the road

bout = Combat
bout-title = { $is_paid ->
   *[yes] { $opponent } · Manche { $round }
    [no] { $opponent } · Entraînement · Manche { $round }
}
bout-first-round = Sa première action est toujours tirée au hasard, alors choisis ce que tu veux. Ensuite, observe son jeu.
bout-hints-end = Tu as droit aux indices pour tes trois premières étoiles, et à chaque entraînement.
bout-champion-changes = Les champions changent d’habitude quand ils ont perdu la moitié de leur santé.
bout-shielded = 🔰 Ton bouclier arrêtera le coup de la prochaine manche que tu perdras.
bout-down = Tu es à terre ! Une ❤️ vie te relève avec la moitié de ta santé. Tu peux utiliser soit une vie, soit un bouclier par jour.
bout-give-up-question = Veux-tu abandonner ? Ce combat sera perdu et ne te rapportera aucune expérience. Tu peux aussi le laisser de côté et revenir plus tard.
bout-button-shield = Utiliser un bouclier ({ $count })
bout-button-life = Utiliser une vie ({ $count })
bout-button-accept = Accepter la défaite
bout-button-give-up = Abandonner
bout-button-weapon = Voir l’arme
bout-button-share = Partager
bout-result = { $is_won ->
    [yes] 🏆 Victoire contre { $opponent }
   *[no] 💀 Défaite contre { $opponent }
}
bout-was-practice = C’était un entraînement : il ne rapporte rien.
bout-shield-kept = 🔰 Tu n’as pas eu besoin de ton bouclier, alors tu le gardes.
bout-no-second-aid = ❤️ Tu n’as pas pu utiliser de vie, car tu as déjà utilisé un bouclier ou une vie aujourd’hui.
bout-experience = **+{ $experience } XP**
bout-level-up = 🎉 Tu atteins le **niveau { $level }** ! Tu as plus de force et plus de santé.
bout-drop = 🎁 Tu trouves une arme : { $weapon } ({ $kind }, puissance { $power }) !
bout-duplicate = 🎁 Tu trouves une arme en double : { $weapon }. La tienne a maintenant une puissance de { $power }.
bout-champion-opens = 👑 Tu peux maintenant combattre pour le titre contre **{ $champion }**
bout-city-opens = 🗺️ La route continue vers **{ $city }** ! Là-bas, la puissance des armes compte jusqu’à { $cap }.
bout-road-ends = 🏛️ Le titre de Rome est à toi ! Les combats continuent, et la puissance des armes compte désormais jusqu’à { $cap }.

draw-habits-in-file = Le fichier donne dans l’ordre les trois habitudes de l’adversaire.
draw-habit = l’adversaire prend l’habitude n° { $nth } sur les { $habits } possibles
draw-follows-habit = l’adversaire suit son habitude
draw-drop = { $drops ->
    [yes] une arme est trouvée
   *[no] aucune arme n’est trouvée
}
draw-rarity = la rareté vaut { $nth } sur 100 ; plus c’est haut, plus c’est rare
draw-weapon = l’arme est la n° { $nth } sur { $weapons }
draw-challenger = le prochain combat sera contre { $name }

## The road

road = La route
road-way-in = Gagne un combat avec `/fight`.
road-score = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
road-menu = Voir un adversaire
road-alt = Une carte des six villes, au-dessus des adversaires de cette ville : { $city }. Tes étoiles : { $stars }.
road-rules = Chaque victoire récompensée rapporte une étoile. Bats le champion ou la championne pour ouvrir la ville suivante.
road-champion-locked = 🔒 { $champion } détient le titre. Étoiles encore nécessaires ici : { $stars }
road-habits = **Habitudes**
road-figures = Attaque { $attack } · Santé { $health }
road-level = Le niveau conseillé pour cette étoile est { $level }. Tu es au niveau { $own }.
road-prize = Une victoire rapporte { $coins }.
road-no-prize = Une victoire rapporte de l’expérience, mais aucun gain, car les gains sont désactivés sur ce serveur.
road-all-stars = Tu as gagné ses six étoiles.

## Gear

gear-title = 🎒 Ton équipement
weapon-alt = Une image de cette arme : { $weapon }.
weapon-picture-power = Puissance { $power }
gear-none = Tu n’as pas d’arme. Gagne des combats pour en trouver une, ou utilise `/arena forge`.
gear-menu = Choisis une arme à utiliser ou à améliorer
gear-in-hand = ✊ **En main**
gear-holding = Ton arme actuelle : { $weapon }
gear-temper-offer = 🔥 La renforcer porte sa puissance à { $power }. Cela coûte { $price }, et tu en as { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] Dans cette ville, la puissance d’une arme compte jusqu’à { $cap }. Bats le champion ou la championne pour relever cette limite.
    [no] La puissance d’une arme ne peut pas dépasser { $cap }.
}
gear-melt-question = Veux-tu faire fondre { $weapon } ? Tu recevras { $coins }. C’est définitif, mais l’arme reste dans ta collection.
gear-melted = ♨️ Tu fais fondre { $weapon }, et tu reçois { $coins }.
gear-button-wield = Utiliser
gear-button-temper = Renforcer ({ $price })
gear-button-melt = Fondre
gear-button-collection = Collection
gear-button-appearance = Nom et physique

collection-title = 📖 Collection : { $found }/{ $all }
collection-alt = Les { $all } armes. Celles que tu n’as pas trouvées sont sombres. Tu en as trouvé { $found }.
collection-odds =
    Une victoire récompensée a { $chance } % de chances de donner une arme. La première victoire contre chaque champion en donne toujours une.
    { $wins ->
        [one] Ta prochaine victoire récompensée en donnera une à coup sûr.
       *[other] Tu en trouveras une à coup sûr d’ici { $wins } victoires récompensées.
    }
collection-rarity = { $rarity } · { $usual } % des trouvailles, { $champions } % contre les champions

appearance-title = Ton gladiateur
appearance-grown = Sur la route, au niveau { $level } : force { $strength }, santé { $health }.
appearance-advice = Tous les changements sont gratuits. Un point de force en plus coûte 10 de santé.
appearance-name-label = Nom
appearance-menu = Prendre la route avec un autre gladiateur
appearance-button-name = Renommer
appearance-button-face = Autre visage
appearance-button-stronger = Plus de force
appearance-button-tougher = Plus de santé

## Skills on the road

skills-title = ✨ Tes talents
skills-choose = **Choisis un nouveau talent**
skills-in-use = **Utilisés sur la route : { $count }/{ $most }**
skills-spare = **En réserve :** { $skills }
skills-next = Tu pourras choisir un nouveau talent au niveau { $level }.

## The public card

card-title = 🏟️ Gladiateur
card-no-gladiator = { $member } n’a pas encore de gladiateur. `/fight` en donne un à chaque membre.
card-beat-champion = 👑 { $member } a battu { $champion }, qui détenait le titre à { $city } !
card-found = 🎁 { $member } a trouvé une arme : { $weapon } !
card-shared-already = Tu as déjà partagé cela. `/gladiator` montre ton gladiateur à tout moment.
