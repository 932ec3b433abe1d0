command-wheel = La roue des lots
command-wheel-spin = Faire tourner la roue, contre une clé ou des pièces
command-wheel-odds = Chaque lot avec ses chances, et l’empreinte de ton prochain tour de roue
    .position = N’afficher que le secteur à cette position
    .label = N’afficher que les positions de ce libellé

command-prizes = Modifier la roue de ce salon
command-prizes-keys = Choisir si une clé paie un tour entier de cette roue, ou rien du tout
    .on = True pour un tour entier à n’importe quel prix ; False pour n’accepter que les pièces
command-prizes-add = Insérer un secteur
    .pays = Ce qu’il rapporte, quel que soit son libellé
    .reward = Une des récompenses du serveur, jusqu’à épuisement du stock
    .label = Coins, Life, Keys ou Shields créditent le porte-monnaie ; tout autre libellé est un souvenir
    .value = Combien
    .width = Sa part de la roue ; 1 par défaut
    .position = Où ; 1 pour le début, à la fin par défaut
command-prizes-remove = Retirer un secteur
    .position = Lequel ; le dernier par défaut
command-prizes-clear = Retirer tous les secteurs
command-prizes-preset = Charger une roue toute faite
    .name = Laquelle
command-prizes-price = Fixer le prix d’un tour de roue sans clé
    .coins = Le prix

wheel = La roue
wheel-tagline = Ton premier tour est gratuit. `/wheel pick` choisit un nom dans ta propre liste.
wheel-lesson =
    `/wheel spin` coûte une clé ou, si tu n’en as pas, le prix de la roue ({ $price }, sauf si les gestionnaires le modifient).

    Tu peux gagner des { currency-name }, des clés, des boucliers et des vies. `/wheel odds` montre tes chances pour chaque lot.
    `/wheel pick` est une roue gratuite qui choisit un des noms que tu tapes.
wheel-offer = 🎡 **Un tour de roue** pour { $cost }
wheel-button-spin = Tourner la roue
wheel-button-odds = Chances
wheel-leaderboard = Roue
wheel-way-in = Fais tourner la roue avec `/wheel spin`.
wheel-score = **{ $coins }** { $coin } de gains en { $spins } { $spins ->
    [one] tour
   *[other] tours
}
wheel-reason-spin = tour de roue
wheel-reason-prize = lot de la roue
wheel-proof = Tour de roue
wheel-draw = la roue s’arrête au point { $point } sur { $of }

## The odds

wheel-percent = { $number } %
wheel-sectors = { $sectors ->
    [one] { $sectors } secteur
   *[other] { $sectors } secteurs
}
wheel-economy = Un tour coûte { $cost }. En moyenne, les lots valent **{ $rate }** de ce prix.
wheel-cost = { $key ->
   *[whole] 1 clé ou, sans clé, **{ $price }**
    [part] **{ $price }**, ou 1 clé et **{ $rest }**
    [none] **{ $price }**, et les clés ne sont pas acceptées
}
wheel-economy-empty = La roue est vide, et ne tournera pas tant que les gestionnaires n’auront pas utilisé `/prizes add` ou `/prizes preset`.
odds-pays-reward = la récompense { $reward }
odds-pays-nothing = ne rapporte rien
wheel-resting = -# Lots épuisés, retirés de la roue pour le moment : { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] Une clé paie un tour entier de cette roue, quel que soit son prix.
    [no] Cette roue n’accepte plus les clés.
}
prizes-reward-alone = Un secteur à récompense en rapporte un exemplaire, et rien d’autre. Retire `pays` et `value`.
wheel-generous = ⚠️ C’est plus de 100 % : chaque membre a donc droit à { $spins } tours par jour sur cette roue.
wheel-empty = La roue de ce salon est vide. Les gestionnaires peuvent la remplir avec `/prizes add` ou `/prizes preset`.
wheel-full = Une roue compte { $most } secteurs au plus. Fais de la place avec `/prizes remove`.

odds-title = 🎡 Les chances à la roue
odds-promise = 🔒 { $member } : pour vérifier son prochain tour de roue, compare ensuite ce SHA-256 avec celui du bouton 🔍 : { $hash }
odds-alt = Une roue de { wheel-sectors }, avec les largeurs à l’échelle.
odds-position-title = 🎡 Position { $position }
odds-width = Sa largeur est de { $width } sur { $total }.
odds-label-title = 🎡 Sur la roue
odds-label = Le libellé { $label } est { $count ->
    [one] à la position
   *[other] aux positions
} { $positions }, avec **{ $chance }** de chances en tout.
odds-position-or-label = Indique `position` ou `label`, pas les deux. Sans ces options, tu vois toute la roue.
odds-no-label = { $case ->
    [several] { $typed } correspond à plusieurs libellés : { $names }. Tape le libellé exact.
    [near] Le libellé { $typed } n’existe pas ici. Ce qui s’en rapproche : { $names }.
   *[none] Le libellé { $typed } n’existe pas ici. La roue est vide.
}

## A manager's edits

prizes-title = 🔧 La roue de ce salon a { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] Secteur **{ $prize }** ajouté à la position { $position }, avec { $chance } de chances. C’est un souvenir : on le collectionne sous ce nom.
   *[no] Secteur **{ $prize }** ajouté à la position { $position }, avec { $chance } de chances.
}
prizes-removed = Secteur **{ $prize }** retiré.
prizes-cleared = Tous les secteurs sont retirés.
prizes-loaded = { $preset ->
   *[house] La roue **maison** est chargée.
    [classic] La roue **classique** est chargée.
}
prizes-priced = Le prix est désormais de **{ $price }**.

## A spin

spin-turning-title = 🎡 La roue tourne
spin-heave = { $member } paie { $cost } et fait tourner la roue…
spin-frame = { $member } retient son souffle. { $frame ->
   *[1] Ça tourne, ça tourne…
    [2] Ça ralentit…
    [3] Tic… tic…
}
spin-alt = La roue des lots tourne, ralentit et s’arrête.
spin-stopped-title = 🎡 La roue s’est arrêtée
spin-won = { $is_blank ->
   *[no] 🎉 { $member } remporte **{ $prize }** !
    [yes] 💨 **{ $prize }**. { $member } ne gagne rien cette fois.
}
spin-gain-reward = 🏆 C’est la récompense { $reward }. Un rôle arrive tout seul ; le reste est remis par les gestionnaires.
spin-gain = { $item ->
   *[coins] Le lot est dans le porte-monnaie.
    [keys] Une clé paie un autre tour.
    [shields] Un bouclier arrête un coup dans un `/fight`, ou protège les bonbons dans une `/candy party`.
    [lives] Une vie permet à un gladiateur à terre de continuer un `/fight`, ou sauve une série de cadeaux du jour.
}
spin-gain-cut = Cela fait { $amount } pour le porte-monnaie.
spin-gain-keepsake = Un souvenir ! Le porte-monnaie s’enrichit de { $count } × { $keepsake }.
spin-next-hash = Prochain tour : empreinte { $hash }
spin-result-alt = La roue, arrêtée sur { $label } ({ $value }).
spin-again = Relancer
spin-abandoned = La personne qui l’a lancée n’est plus là.
spin-used-up = Cette roue est limitée à { $spins } tours par jour, et il ne t’en reste plus. Tu pourras la relancer { $when }.

## The playground's first screen

wheel-try = 🎡 Tourner la roue
wheel-try-blurb = Ton premier tour est gratuit.
