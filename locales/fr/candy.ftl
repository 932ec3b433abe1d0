command-candy = Chasse aux bonbons : fais le plein et évite la Grosse Brute
command-candy-party = Ouvrir une fête où tout le monde joue ; des ordinateurs prennent les places vides
    .rounds = Le nombre de manches ; 6 par défaut
    .stake = Les pièces que chaque membre met dans la cagnotte
command-candy-host = Nommer toi-même les joueurs et annoncer les événements
    .players = Par exemple : Gargantua 5, Petit Poucet 4. Laisse vide pour ouvrir un formulaire
command-candy-gold = Filon d’or : quelqu’un gagne des bonbons
    .player = Qui trouve le filon
    .amount = Combien de bonbons
command-candy-rain = Pluie de bonbons : tout le monde en gagne 2
command-candy-theft = Razzia : en partant de la 1re place, un joueur sur deux perd la moitié de ses bonbons
command-candy-tough-luck = Pas de bol : la personne en tête donne 1 bonbon à chaque adversaire
command-candy-end = Terminer la chasse animée et annoncer qui gagne
command-candy-undo = Annuler le dernier événement de la chasse animée
command-candy-leave = Quitter la fête de ce salon, ou te désinscrire d’une royale
command-candy-board = Réafficher la Chasse aux bonbons de ce salon

candy = Chasse aux bonbons
candy-no-game = Aucune Chasse aux bonbons n’est en cours dans ce salon. Lances-en une avec `/candy royale`, `/candy party` ou `/candy host`.
candy-not-hosted = La partie de ce salon tire elle-même ses événements. `/candy board` l’affiche.

## The events, and the standings

candy-event = { $event ->
   *[gold] Filon d’or
    [rain] Pluie de bonbons
    [theft] Razzia
    [tough-luck] Pas de bol
}
candy-event-told = **{ $event } !** { $story }
candy-gold = { $player } trouve { $amount } { $amount ->
    [one] bonbon
   *[other] bonbons
}.
candy-rain = Des bonbons tombent du ciel, et tout le monde en gagne { $rain }.
candy-theft = La Grosse Brute prend la moitié des bonbons à { $players }.
candy-theft-foiled = Les boucliers arrêtent la Grosse Brute, donc elle ne prend rien.
candy-tough-luck = { $leader } doit donner un bonbon à chaque adversaire, en commençant par la dernière place.
candy-tough-luck-shielded = { $leader } s’abrite derrière un bouclier et ne partage rien.
candy-tough-luck-alone = Il n’y a personne d’autre en jeu, donc rien n’est partagé.
candy-drop-out = 💀 { $players } { $count ->
    [one] quitte
   *[other] quittent
} la partie.
candy-won = { $count ->
    [one] 👑 { $winners } gagne avec { $candy } { $candy ->
        [one] bonbon
       *[other] bonbons
    } ! Son District fait la fête.
   *[other] 👑 { $winners } se partagent la victoire, avec { $candy } { $candy ->
        [one] bonbon
       *[other] bonbons
    } par personne !
}
candy-no-winner = L’arène est vide. La Grosse Brute a tout raflé, et personne ne gagne.

candy-alt = Les bonbons, en barres : { $bars }.
candy-final-caption = Le classement final
candy-picture-empty = Plus personne n’a de bonbons
candy-picture-out = hors jeu

## The hosted game

hosted-topic = Chasse aux bonbons animée
hosted-starter = Animer une chasse
hosted-tagline = Tu nommes les joueurs et tu annonces les événements.
hosted-lesson =
    Tu nommes les joueurs et tu annonces les événements : `/candy host players: Gargantua 5, Gretel 4`.

    💰 **Filon d’or** quelqu’un gagne ce que tu décides
    🌧️ **Pluie de bonbons** tout le monde en gagne { $rain }
    👹 **Razzia** la Grosse Brute prend la moitié des bonbons d’un joueur sur deux, en partant de la 1re place
    🍀 **Pas de bol** la personne en tête donne 1 bonbon à chaque adversaire

    Les joueurs qui n’ont plus de bonbons sont hors jeu. Le bouton ↩️ annule le dernier événement. Le bouton 🏁 termine la partie, et la personne qui a le plus de bonbons gagne.
hosted-opening = Les Districts regardent, et la Grosse Brute rôde.
hosted-caption = La chasse est ouverte
hosted-prompt = { $host } choisit le prochain événement.
hosted-finish = Terminer
hosted-undo = Revenir
hosted-undone = ↩️ Le dernier événement est annulé.
hosted-nothing-to-undo = Il n’y a rien à annuler. Tu peux annuler seulement le dernier événement, et une seule fois.
hosted-no-leaving = Seul l’hôte joue à cette partie, donc il n’y a rien à quitter. `/candy end` la termine.
candy-left = 🚪 Tu as quitté la partie ({ $game }). { $is_forfeit ->
    [yes] Cela compte comme une défaite, et si tu as payé une mise, tu la perds.
   *[no] Si tu as payé une mise, elle est de retour dans ton porte-monnaie.
}
hosted-stopped = La partie a été arrêtée, et personne ne gagne.
hosted-not-ranked = Cette partie ne compte pas au classement, car il faut deux joueurs et un événement.
hosted-again = En animer une autre
hosted-throw-party = Lancer une fête

hosted-leaderboard = Chasse animée
hosted-way-in = Termine une partie de `/candy host` avec deux joueurs et un événement.
hosted-score = **{ $wins }** { $wins ->
    [one] victoire
   *[other] victoires
} · record { $candy } 🍬

roster-form-title = Qui entre dans l’arène ?
roster-form-label = Un nom par ligne, avec ses bonbons
roster-form-example =
    Gargantua 5
    Petit Poucet 4
    Dame Tartine
roster-empty = La liste est vide. Nomme de 1 à { $most } joueurs, comme dans `Gargantua 5, Petit Poucet 4`.
roster-too-many = Cela fait plus de { $most } joueurs. Retires-en quelques-uns.
roster-ambiguous = L’entrée { $entry } est ambiguë. Sépare les joueurs par une virgule, comme dans `Gargantua 5, Petit Poucet 4` ; un nom qui finit par un nombre prend un deux-points, comme dans `Louis 14: 5`.
roster-bad-candy = Dans l’entrée { $entry }, les bonbons doivent être un nombre entier de 1 à { $most }.
roster-repeated = L’entrée { $entry } figure deux fois dans la liste. Donne des noms tous différents ; un nom qui finit par un nombre prend un deux-points, comme dans `Joueur 1: 10, Joueur 2: 10`.
roster-bad-name = { $fault ->
    [empty] Le nom de l’entrée { $entry } est vide ; tape de 1 à { $longest } caractères.
    [long] Le nom de l’entrée { $entry } est trop long ; limite-le à { $longest } caractères.
    [control] Le nom de l’entrée { $entry } contient un caractère caché. Retape-le à la main.
   *[invisible] Le nom de l’entrée { $entry } est invisible ; mets-y au moins un caractère visible.
}

gold-form-title = Filon d’or
gold-form-player = Qui trouve le filon ?
gold-form-amount = Combien de bonbons ?
gold-bad-amount = Il faut un nombre entier de 1 à { $most }.
gold-no-player =
    { $case ->
        [several] { $typed } correspond à plusieurs joueurs : { $names }. Tape le nom exact.
        [near] Personne ne s’appelle { $typed } ici. Ce qui s’en rapproche : { $names }.
       *[none] Personne ne s’appelle { $typed } ici.
    }

## The party

party = Fête des bonbons
party-tagline = Piège tes amis et évite la Grosse Brute.
party-way-in = Affronte d’autres membres avec `/candy party`.
party-lesson = `/candy party` lance une partie jusqu’à { $seats } joueurs. Si tu es en solo, des ordinateurs te rejoignent.
party-summary = Tu commences avec { $candy } bonbons. La personne qui en a le plus à la fin gagne. À chaque manche, tu vois quel événement arrive, puis tu choisis une action en secret :
party-invitation = { $host } t’invite à une chasse aux bonbons en **{ $rounds } manches**.
party-computers-fill = Des ordinateurs s’ajoutent jusqu’à ce qu’il y ait { $full } joueurs.
party-needs-two = Il faut au moins 2 membres.
party-computer = { $number ->
   *[0] Ordinateur
    [1] Robonbon
    [2] Pralinobot
    [3] Menthobot
    [4] Nougabot
    [5] Berlingobot
}

party-choice = { $choice ->
   *[forage] Cueillir
    [dig] Creuser
    [swipe] Chiper
    [guard] Guetter
    [shield] Bouclier
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain } si tu as de la chance (1 fois sur { $odds })
party-swipe-effect = prends { $gain } à la personne juste devant toi (à la 2e si tu es en tête)
party-guard-effect = +{ $gain }, et toute personne qui essaie de te voler te paie { $fine }
party-shield-effect = utilise un bouclier et ne perds rien (une fois par partie)

party-opening = Les portes s’ouvrent. Les Districts regardent, et la Grosse Brute rôde.
party-round = Manche { $round } sur { $rounds }
party-district = District { $district }
party-coming = En fin de manche : { $event }
party-forecast-gold = Quelqu’un aura la chance de trouver de 1 à { $most } bonbons.
party-forecast-rain = Tout le monde gagnera { $rain } bonbons. Tu ne risques rien en étant en tête.
party-forecast-theft = La Grosse Brute prendra la moitié des bonbons d’un joueur sur deux, en partant de la 1re place. Les places 2, 4 et 6 ne risquent rien.
party-forecast-tough-luck = La personne en tête donnera 1 bonbon à chaque adversaire. Il vaut mieux être deuxième.
party-your-move = À toi de jouer
party-prompt = Choisis en secret. Tu peux changer d’avis tant que tout le monde n’a pas choisi.

party-in-round = **À la manche { $round }**
party-foraged = 🌿 Cueillette pour { $players }{ $wording ->
   *[0] {"."}
    [1] , dans les buissons à berlingots.
    [2] , sans trop regarder ce qui colle dessus.
    [3] , à un train de sénateur.
    [4] , au nez et à la barbe d’un écureuil.
}
party-dug-candy = ⛏️ Bonne pioche pour { $players } : { $gain } bonbons{ $wording ->
   *[0] {"."}
    [1] , au bon goût de terroir.
    [2] {" "}et une taupe en pétard.
    [3] , sans doute d’époque gallo-romaine.
    [4] . On n’a pas fini d’en entendre parler.
}
party-dug-dirt = ⛏️ Rien que de la terre pour { $players }{ $wording ->
   *[0] {"."}
    [1] . Vérification faite, ce n’est pas du cacao.
    [2] , mais quel beau trou.
    [3] , et un navet.
    [4] , avec encore de la terre en dessous.
}
party-guarded = 💂 Tour de guet pour { $players }{ $wording ->
   *[0] {"."}
    [1] , face à une haie très suspecte.
    [2] , sucre d’orge à l’épaule.
    [3] , entre deux siestes.
    [4] . Rien que l’herbe qui verdoie.
}
party-shielded = 🛡️ Levée de bouclier pour { $players }{ $wording ->
   *[0] {"."}
    [1] , en nougatine massive.
    [2] , avec pause goûter derrière.
    [3] . Hier encore, c’était un moule à tarte.
    [4] , avec grimaces par-dessus.
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } ne trouve rien à chiper à { $victim }.
   *[other] 🦝 { $thief } chipe { $taken } { $taken ->
        [one] bonbon
       *[other] bonbons
    } à { $victim }{ $wording ->
       *[0] {"."}
        [1] {" "}en faisant la bise.
        [2] , et laisse un mot de remerciement.
        [3] {" "}avec une pince à cornichons.
        [4] , en sifflotant.
    }
}
party-caught = 🚨 { $guard } surprend { $thief }{ $wording ->
   *[0] {""}
    [1] {" "}la main dans le sac
    [2] {" "}en costume de buisson
    [3] , qui accuse le vent,
    [4] {" "}grâce à un papier trop bruyant
} et empoche { $paid } { $paid ->
    [one] bonbon
   *[other] bonbons
}.
party-more-swipes = 🦝 Autres joueurs qui ont essayé de chiper : { $more }.
party-forfeited = ⏰ Hors jeu depuis la manche { $round }, après { $misses } manches manquées de suite : { $players }.
party-round-closed = 🍬 La manche { $round } est terminée. La fête continue plus bas. 👇
party-left = 🚪 { $players } { $count ->
    [one] a quitté
   *[other] ont quitté
} la fête.
party-more-players = …et { $more } de plus.
party-chosen = ✅ Choix faits : { $chosen } sur { $players }.
party-peek = { $is_over ->
    [yes] Tout le monde
   *[no] Mon choix
}
party-own-choice = { $choice ->
    [none] Tu n’as pas encore choisi pour la manche { $round }.
    [out] Tu n’es plus dans cette partie.
   *[other] Ton choix pour la manche { $round } : **{ party-choice }**. Tu peux en changer tant que tout le monde n’a pas choisi.
}
party-reckoning = Les scores finaux

party-eliminated = Tu n’es plus dans cette partie. Reste pour regarder, et rejoins la prochaine.
party-shield-used = Tu as déjà utilisé un bouclier dans cette partie. Choisis une autre action.
party-reason-shield = utilisé dans une fête

party-draw-event = l’événement est « { $event } »
party-draw-dig = { $pays ->
    [yes] creuser rapporte
   *[no] creuser ne donne que de la terre
}
party-draw-gold-player = le filon va à la place { $place }
party-draw-gold-amount = le filon vaut { $candy } { $candy ->
    [one] bonbon
   *[other] bonbons
}

## The playground's first screen

party-try = 🎉 Lancer une Fête des bonbons
party-try-blurb = Appuie sur « Lancer », et trois ordinateurs te rejoignent.
hosted-try = 🍬 Animer une Chasse aux bonbons
hosted-try-blurb = C’est toi qui annonces les événements.
