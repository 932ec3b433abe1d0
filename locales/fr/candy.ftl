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
command-candy-theft = Razzia : les 1re, 3e, 5e… places perdent la moitié
command-candy-tough-luck = Pas de bol : qui mène donne 1 bonbon à chaque adversaire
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
candy-gold = { $player } tombe sur un magot de { $amount } { $amount ->
    [one] bonbon
   *[other] bonbons
}.
candy-rain = Les Districts larguent des parachutes, et tout le monde gagne { $rain } bonbons.
candy-theft = La Grosse Brute prend la moitié des bonbons à { $players }.
candy-theft-foiled = La Grosse Brute ne trouve que des boucliers.
candy-tough-luck = { $leader } doit partager : un bonbon par personne, en partant de la dernière place.
candy-tough-luck-shielded = { $leader } s’abrite derrière un bouclier et ne partage rien.
candy-tough-luck-alone = Il faudrait partager, mais il n’y a personne à l’horizon.
candy-drop-out = 💀 { $players } { $count ->
    [one] quitte
   *[other] quittent
} la partie.
candy-won = { $count ->
    [one] 👑 { $winners } gagne avec { $candy } { $candy ->
        [one] bonbon
       *[other] bonbons
    } ! Son District exulte.
   *[other] 👑 { $winners } se partagent la victoire, avec { $candy } { $candy ->
        [one] bonbon
       *[other] bonbons
    } par tête !
}
candy-no-winner = L’arène est vide. La Grosse Brute a tout raflé, et personne ne gagne.

candy-alt = Les bonbons, en barres : { $bars }.
candy-final-caption = Le classement final
candy-picture-empty = Plus personne n’a de bonbons
candy-picture-out = dehors

## The hosted game

hosted-topic = Chasse aux bonbons animée
hosted-starter = Animer une chasse
hosted-tagline = Tu nommes les joueurs et tu annonces les événements.
hosted-lesson =
    Tu nommes les joueurs et tu annonces les événements : `/candy host players: Gargantua 5, Gretel 4`.

    💰 **Filon d’or** quelqu’un gagne ce que tu décides
    🌧️ **Pluie de bonbons** tout le monde en gagne { $rain }
    👹 **Razzia** la Grosse Brute prend la moitié aux 1re, 3e, 5e… places
    🍀 **Pas de bol** qui mène donne 1 bonbon à chaque adversaire

    Sans bonbons, on quitte la partie. **Revenir** efface une erreur. Appuie sur **Terminer**, et la plus grosse réserve gagne.
hosted-opening = Les Districts regardent, et la Grosse Brute rôde.
hosted-caption = La chasse est ouverte
hosted-prompt = { $host } annonce le prochain événement.
hosted-finish = Terminer
hosted-undo = Revenir
hosted-undone = ↩️ Le dernier événement est annulé.
hosted-nothing-to-undo = Aucun événement à annuler : seul le dernier peut l’être, et une seule fois.
hosted-no-leaving = Dans une chasse animée, il n’y a que l’hôte à table. `/candy end` la termine.
candy-left = 🚪 Tu as quitté la partie ({ $game }). { $is_forfeit ->
    [yes] Cela compte comme une défaite, et ta mise éventuelle reste dans la cagnotte.
   *[no] Ta mise éventuelle est de retour dans ton porte-monnaie.
}
hosted-stopped = La partie a été arrêtée, et personne ne gagne.
hosted-not-ranked = Partie non classée : il faut deux joueurs et un événement.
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
    [control] Le nom de l’entrée { $entry } contient un caractère de contrôle ; retape-le sans ce caractère.
   *[invisible] Le nom de l’entrée { $entry } est invisible ; mets-y au moins un caractère visible.
}

gold-form-title = Filon d’or
gold-form-player = Qui trouve le filon ?
gold-form-amount = Combien de bonbons ?
gold-bad-amount =
    Nombre de bonbons incorrect… on passe
    Il faut un nombre entier de 1 à { $most }.
gold-no-player =
    Nom incorrect… on passe
    { $case ->
        [several] { $typed } correspond à plusieurs joueurs : { $names }. Tape le nom exact.
        [near] Personne ne s’appelle { $typed } ici. Ce qui s’en rapproche : { $names }.
       *[none] Personne ne s’appelle { $typed } ici.
    }

## The party

party = Fête des bonbons
party-tagline = Déjoue tes amis et la Grosse Brute.
party-way-in = Affronte d’autres membres avec `/candy party`.
party-lesson = `/candy party` ouvre les inscriptions, jusqu’à { $seats } places. En solo ? Des ordinateurs complètent.
party-summary = Tu commences avec { $candy } bonbons, et la plus grosse réserve à la fin gagne. À chaque manche, tu apprends quel événement arrive, puis tu choisis en secret :
party-invitation = { $host } convie les Districts à une chasse en **{ $rounds } manches**.
party-computers-fill = Des ordinateurs complètent jusqu’à { $full }.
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
party-dig-effect = +{ $gain }, une fois sur { $odds }
party-swipe-effect = { $gain } à la place du dessus (la 1re vole la 2e)
party-guard-effect = +{ $gain }, et qui vient chiper te paie { $fine }
party-shield-effect = dépenses-en un, ne perds rien ; une fois par partie

party-opening = Les portes s’ouvrent. Les Districts regardent, et la Grosse Brute rôde.
party-round = Manche { $round } sur { $rounds }
party-district = District { $district }
party-coming = En fin de manche : { $event }
party-forecast-gold = Quelqu’un aura la chance de trouver de 1 à { $most } bonbons.
party-forecast-rain = Tout le monde gagnera { $rain } bonbons. Une manche tranquille pour grimper.
party-forecast-theft = La Grosse Brute prendra la moitié aux 1re, 3e, 5e… places. Vise une place paire !
party-forecast-tough-luck = Qui mène donnera 1 bonbon à chaque adversaire. Vive la deuxième place.
party-your-move = À toi de jouer
party-prompt = Choisis en secret. Tu peux changer d’avis jusqu’au dernier ✅.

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
party-more-swipes = 🦝 Encore { $more } { $more ->
    [one] tentative
   *[other] tentatives
} plus bas dans le classement.
party-forfeited = ⏰ Forfait pour { $players } à la manche { $round }, après { $misses } absences de suite.
party-round-closed = 🍬 La manche { $round } est close. La fête continue plus bas. 👇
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
party-reckoning = L’heure des comptes

party-eliminated = Tu n’es plus dans cette partie. Reste pour regarder, et rejoins la prochaine.
party-shield-used = Le bouclier, c’est une fois par partie, et c’est déjà fait. Choisis autre chose.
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
