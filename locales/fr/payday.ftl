command-payday = Jour de paie : finis le mois plus riche que ton adversaire
command-payday-start = Défier un membre, proposer une place ou affronter l’ordinateur
    .opponent = Qui défier ; laisse vide pour proposer une place ou affronter l’ordinateur
    .stake = Les pièces que chaque membre met dans la cagnotte
command-payday-party = Une fête pour 2 à 6, où les plus pauvres choisissent leur dé d’abord
    .stake = Les pièces que chaque membre met dans la cagnotte
command-payday-roll = Lancer le dé dans ta partie de ce salon
command-payday-pass = Rester sur ta case pour ce tour
command-payday-board = Réafficher ta partie de ce salon
command-payday-resign = Abandonner ta partie de ce salon

command-squares = Les cases de Jour de paie propres à ce salon
command-squares-show = Voir les cases et la moyenne du plateau
command-squares-set = Ajouter un type de case, ou remplacer celui qui a la même lettre
    .letter = La lettre qui représente la case sur le plateau
    .name = Par exemple : Soirée raclette
    .money = Ce qu’elle rapporte ou, avec un signe moins, ce qu’elle coûte
    .count = Sa part des 24 cases, en proportion des autres types
    .story = Une phrase pour qui tombe dessus
command-squares-remove = Retirer un type de case du plateau
    .letter = Sa lettre
command-squares-reset = Revenir aux cases habituelles

payday = Jour de paie
payday-tournament = Tournoi Jour de paie
payday-tagline = Finis le mois plus riche que ton adversaire.
payday-way-in = Affronte un autre membre avec `/payday start`.
payday-summary = Vous commencez avec { $money } par personne. À ton tour, lance le dé 🎲, puis reçois ou paie ce que ta case indique. Tu peux aussi passer ✋, { $passes } fois par partie. Quand quelqu’un dépasse la dernière case, la personne la plus riche gagne.
payday-challenge = { $host } défie { $rival } à Jour de paie.

## The board

payday-dollars = { $money } €
payday-square = { $square ->
   *[payday] Paie
    [gift] Geste de Mamie
    [lottery] Loterie
    [bill] Belle facture
    [dog] Faim de chien
    [wreck] Collision
}
payday-passes-left = { $passes ->
    [0] ne peut plus passer
   *[other] peut passer { $passes } fois
}
payday-roll = Lancer le dé
payday-pass = Passer
payday-button-squares = Cases
payday-no-passes = Tu ne peux plus passer : il faut lancer le dé.

## What happens

payday-starts = Le pile ou face a décidé : { $player } commence.
payday-passed = ✋ { $player } passe.
payday-finished = 🎲 { $player } fait un { $die } et termine le mois.
payday-landed = 🎲 { $player } fait un { $die }. { $story }
payday-story = { $square ->
   *[payday] La paie ! { $wording ->
       *[0] Le virement est arrivé
        [1] La direction a pris la sieste pour de la réflexion
        [2] Un mois de machine à café enfin récompensé
        [3] La banque redit bonjour
        [4] Grand train jusqu’à mardi
    }
    [gift] Mamie fait un geste, { $wording ->
       *[0] dans une enveloppe qui sent la lavande
        [1] caché sous douze pots de confiture
        [2] avec un mot, « Couvre-toi »
        [3] sous la table, comme dans un film d’espions
        [4] après avoir tout reconverti en francs
    }
    [lottery] Loterie ! { $wording ->
       *[0] Tous les numéros sortent
        [1] Le billet a survécu à la lessive
        [2] C’est le chat qui a rempli la grille
        [3] Des cousins surgissent de partout
        [4] Le chèque géant ne rentre pas dans le bus
    }
    [bill] Une belle facture { $wording ->
       *[0] attend dans la boîte aux lettres
        [1] réclame des frais de dossier sur les frais de dossier
        [2] confirme que, si, c’était Versailles ici
        [3] rappelle la salle de sport, perdue de vue en janvier
        [4] arrive du plombier, qui a seulement dit « ouh là »
    }
    [dog] Il faut nourrir le chien, { $wording ->
       *[0] qui a toujours un petit creux
        [1] qui jure n’avoir rien mangé depuis Noël
        [2] qui exige entrée, plat et dessert
        [3] qui a invité un copain
        [4] qui a aussi mangé la gamelle
    }
    [wreck] Collision ! { $wording ->
       *[0] Seul le compte en banque est blessé
        [1] Ce poteau n’avait pas la priorité
        [2] Le GPS était formel, pour l’étang
        [3] Le garagiste siffle, très lentement
        [4] Le créneau l’emporte aux points
    }
} : **{ $money }**.
payday-story-own = { $name } : **{ $money }**.
payday-story-own-told = { $name } : { $story } **{ $money }**
payday-won = 👑 { $winner } gagne, { $won } contre { $lost } !
payday-draw = 🤝 Match nul : les deux ont autant d’argent.
payday-draw-roll = le dé donne { $die }

## The party

payday-party = Fête de la paie
payday-party-tagline = Choisis le meilleur dé et finis le mois avec le plus d’argent. De 2 à 6 joueurs.
payday-party-way-in = Affronte d’autres membres avec `/payday party`.
payday-party-lesson = `/payday party` lance une partie jusqu’à { $seats } joueurs. Si tu es en solo, un ordinateur joue avec toi.
payday-party-rules = Vous commencez avec { $money } par personne. À chaque manche, plusieurs dés sont lancés, et chaque personne en choisit un. La plus pauvre choisit en premier. Chaque bouton montre où son dé t’emmène. Quand quelqu’un dépasse la dernière case, on finit la manche, et la personne la plus riche gagne.
payday-own-squares = Les gestionnaires personnalisent les cases d’un salon avec `/squares set`.
payday-party-invitation = { $host } lance une Fête de la paie. Qui veut jouer ?
payday-party-computer = Si personne ne vient, un ordinateur joue.
payday-party-needs-two = Il faut au moins 2 membres.
payday-party-opening = C’est le premier du mois, et tout le monde se sent riche.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **Dernière manche**
       *[no] **Manche { $round }**
    } · dés restants : { $dice }
    -# Ordre de choix : { $order }
payday-party-square = { $is_past ->
    [yes] à l’arrivée
   *[no] { $square ->
        [0] au départ
       *[other] case { $square }
    }
}
payday-party-left = a abandonné
payday-party-gone = Tu as quitté cette partie. Reste pour regarder, et rejoins la prochaine.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → Finir le mois
payday-picked = 🎲 { $player } prend le { $die }. { $story }
payday-picked-last = 🏁 { $player } prend le { $die } et termine le mois.
payday-draw-late-die = faute de choix à temps, le dé n° { $die } est attribué, en comptant les dés restants depuis le plus faible
payday-party-alt = Le plateau de Jour de paie et les dés restants. { $players }.

## A channel's own squares

squares-title = 💵 Jour de paie : les cases de ce salon
squares-entry = { $square } · { $count } sur { $squares }
squares-average = En moyenne, une case rapporte **{ $money }**.
squares-changed = { $news } Les parties déjà ouvertes gardent leurs cases.
squares-set = La case **{ $letter }** est sur le plateau.
squares-removed = La case **{ $letter }** quitte le plateau.
squares-reset = Les cases habituelles sont de retour.
squares-bad = { $fault ->
   *[letter] Une case prend une seule lettre, comme `T`. Les chiffres représentent les joueurs.
    [story] Cette phrase est trop longue, ou contient un caractère caché. Limite-la à une ligne de { $longest } caractères.
    [too-many] Ce salon a déjà ses { $most } types de case. Fais de la place avec `/squares remove`, ou remplaces-en un grâce à sa lettre.
    [unknown] Aucune case n’a cette lettre ici. `/squares show` en donne la liste.
    [last-one] C’est le dernier type de case, et il en faut un sur le plateau. Ajoutes-en d’abord un autre, ou utilise `/squares reset`.
}

## The picture

payday-alt = Le plateau de Jour de paie. { $first } ; { $second }.
payday-alt-player = { $player } est sur la case { $square } avec { $money }
payday-picture-start = DÉPART
payday-picture-finish = ARRIVÉE
payday-picture-passes = { $passes ->
    [one] passe
   *[other] passes
}
payday-picture-wins = gagne !
payday-picture-to-move = joue
payday-picture-over = Terminé

## The playground's first screen

payday-try = 💵 Jouer à Jour de paie
payday-try-blurb = Contre l’ordinateur, ou change de membre et prends l’autre place.
payday-party-try = 🎲 Lancer une Fête de la paie
payday-party-try-blurb = Appuie sur « Lancer », et choisis tes dés contre l’ordinateur.
