command-candy-royale = Lancer une partie jusqu’à 500 joueurs. On appuie sur Rejoindre, puis on regarde l’histoire
    .reward = La récompense à gagner ; il faut être gestionnaire pour en proposer une
    .stake = Les pièces que chaque membre met dans la cagnotte
    .starts = La durée des inscriptions, par exemple 90s ou 10m ; 2 minutes par défaut
    .crowd = Si cachettes et encouragements comptent ; jamais avec une mise, et sur demande avec un lot
    .coins = Un lot versé par le bot ; il faut être gestionnaire pour en proposer un
    .theme = Où se passe l’histoire ; par défaut, le jeu tire un décor au sort

royale = Bonbon Royale
royale-tagline = Rejoins en un clic et regarde. La dernière personne en jeu gagne.
royale-lesson = `/candy royale` lance une partie jusqu’à { $seats } joueurs. Si tu es en solo, des ordinateurs te rejoignent.
royale-rules = Toutes les { $seconds } secondes, tu trouves, perds ou voles des bonbons. Puis la Grosse Brute élimine le tiers des joueurs qui en ont le moins. La dernière personne en jeu gagne. Tu n’as besoin d’appuyer sur rien. Le bouton 🔮 montre où tu en es.
royale-own-scenes = Les gestionnaires ajoutent les scènes du serveur avec `/story add`, et programment une soirée avec `/schedule add`.

## The lobby

royale-invitation = { $host } lance une partie de Bonbon Royale. Qui tiendra jusqu’au bout ?
royale-crowd = 🙈 Tu peux te cacher une fois, pour être à l’abri pendant une manche. 📣 Si tu es hors jeu ou si tu regardes, tu peux encourager un District. Chaque joueur du District le plus encouragé reçoit { $cheer } bonbons.
royale-no-crowd = ⚖️ Tout le monde a les mêmes chances. Personne ne peut se cacher, et les encouragements ne donnent pas de bonbons.
royale-computers-fill = Des ordinateurs s’ajoutent jusqu’à ce qu’il y ait { $full } joueurs.
royale-pays = À partir de { $members } membres, tout le monde reçoit { $coins }, et la personne qui gagne reçoit davantage.
royale-needs-two = Il faut au moins 2 membres. À { $few } ou moins, la partie compte parmi les { $games } parties avec mise que deux membres peuvent jouer ensemble chaque jour.

## Themes

theme-name = { $theme ->
   *[forest] La forêt
    [fair] La fête foraine
    [seaside] Le bord de mer
    [haunted] La maison hantée
    [moon] La Lune
}
theme-opening = { $theme ->
   *[forest] 🌲 **{ $name }.** Les sucettes sont mûres, et les écureuils ont pris un avocat.
    [fair] 🎡 **{ $name }.** Les lampions sont allumés, les manèges sont presque tous vissés, et la Grosse Brute a un abonnement.
    [seaside] 🏖️ **{ $name }.** La marée est basse, il y a déjà du sable dans les bonbons, et les mouettes tiennent leur assemblée générale.
    [haunted] 👻 **{ $name }.** La porte s’ouvre toute seule. Les fantômes demandent qu’on mette les patins, et avouent que la Grosse Brute leur fait peur aussi.
    [moon] 🌙 **{ $name }.** Pas d’air, presque pas de pesanteur. La Grosse Brute est venue quand même, à pied.
}
theme-event = { $theme ->
   *[fair] { $event ->
       *[gold] Le pompon
        [rain] Dégustation gratuite
        [theft] La loterie truquée
        [tough-luck] Tournée générale
    }
    [seaside] { $event ->
       *[gold] Le trésor enfoui
        [rain] Marée sucrée
        [theft] La taxe de séjour
        [tough-luck] Le seau percé
    }
    [haunted] { $event ->
       *[gold] Le tiroir secret
        [rain] Des bonbons ou un sort
        [theft] Extinction des feux
        [tough-luck] L’esprit de partage
    }
    [moon] { $event ->
       *[gold] Le cratère de caramel
        [rain] Pluie de météores
        [theft] Le trou noir
        [tough-luck] Poches en apesanteur
    }
}

## Districts

royale-district = District { $number }, { $number ->
   *[1] Sucette-sur-Mer
    [2] Val-Cacao
    [3] Port-Beignet
    [4] Les Sablés
    [5] Château-Glaçage
    [6] Mont-Sorbet
    [7] Bourg-en-Miel
    [8] Pop-Corn-les-Blés
    [9] Haute-Griotte
    [10] Côte Acidulée
    [11] Bretzelheim
    [12] Guimauve-les-Bains
}

## A round

royale-caption = { $round ->
    [0] { $left } au départ
   *[other] Manche { $round } · { $left } en jeu
}
royale-opening = { $wording ->
   *[0] Les grilles s’ouvrent. **{ $entrants }** estomacs de { $districts } Districts s’élancent, et le concierge reste collé derrière la porte.
    [1] **{ $entrants }** estomacs de { $districts } Districts sont sur la ligne. Le sifflet était en sucre, alors quelqu’un crie « Partez ! »
    [2] Le maire a préparé quelques mots pour les **{ $entrants }** estomacs de { $districts } Districts. Il en place deux.
    [3] **{ $entrants }** estomacs de { $districts } Districts jurent de ne pas tricher. Toutes les mains sont dans le dos.
    [4] Au loin, la Grosse Brute renifle : ça sent le caramel frais. **{ $entrants }** paires de poches arrivent de { $districts } Districts.
}
royale-find-yourself = Tout le monde commence avec autant de bonbons. **Mon destin** t’indique ton District.
royale-countdown = ⏳ La manche { $round } se joue { $when }.
royale-coming = À la manche { $round } : { $event }
royale-forecast = { $event ->
   *[gold] Quelqu’un trouvera de 1 à { $most } bonbons.
    [rain] Tout le monde gagnera { $rain } bonbons.
    [theft] En partant de la 1re place, un joueur sur deux perdra la moitié de ses bonbons.
    [tough-luck] La personne en tête donnera jusqu’à la moitié de ses bonbons aux autres.
}
royale-hid = 🙈 { $players } { $count ->
    [one] se cache, et essaie
   *[other] se cachent, et essaient
} de croquer sans bruit.
royale-hiding-failed = 🙈 Presque tout le monde se cache derrière le même buisson. La cachette ne marche donc pour personne.
royale-theft = La Grosse Brute prend la moitié des bonbons d’un joueur sur deux. { $leader } était en tête, et perd { $lost } { $lost ->
    [one] bonbon
   *[other] bonbons
}.
royale-tough-luck = { $given ->
    [0] { $leader } est en tête, mais a trop peu pour partager.
    [one] { $leader } est en tête, et doit donner { $given } bonbon aux plus pauvres.
   *[other] { $leader } est en tête, et doit donner { $given } bonbons aux plus pauvres.
}
royale-cheered = 📣 { $cheers ->
    [one] Une voix solitaire crie
   *[other] { $cheers } voix scandent
} « { $district } ! »{ $gain ->
    [0] {""}
   *[other] {" "}**+{ $gain }** par personne.
}
royale-chase = **{ $wording ->
   *[0] La Grosse Brute arrive au galop.
    [1] Voilà la Grosse Brute.
    [2] Le sol tremble.
    [3] La Grosse Brute fait l’appel.
    [4] Quelqu’un hurle « Sauve qui peut ! »
} { $count ->
    [one] Une personne est hors jeu.
   *[other] { $count } personnes sont hors jeu.
}**
royale-also-out = 💨 Également hors jeu : { $players }.
royale-who-is-out = Qui est hors jeu
royale-out-title = 💨 Hors jeu à la manche { $round } : { $count }
royale-meeting = ⚔️ { $meeting ->
   *[revenge] { $wording ->
       *[0] { $victim } détrousse { $thief } à son tour. Le plat refroidissait depuis la manche { $round }.
        [1] { $thief } a dévalisé { $victim } à la manche { $round }. { $victim } avait gardé le ticket de caisse.
        [2] { $victim } dévalise { $thief } en souvenir de la manche { $round }, avec une petite révérence.
    }
    [robbed-again] { $wording ->
       *[0] { $thief } avait déjà dévalisé { $victim } à la manche { $round }. Ça tourne au prélèvement automatique.
        [1] « Encore toi ? » dit { $victim } à { $thief }. Leur dernière rencontre remonte à la manche { $round }, dans la même poche.
        [2] { $thief } dévalise encore { $victim }, et demande s’il existe une carte de fidélité.
    }
    [thief-out] { $wording ->
       *[0] { $victim } regarde partir { $thief } en agitant un mouchoir. Bien sec, depuis la manche { $round }.
        [1] { $thief } sort du jeu. { $victim }, qui n’a pas oublié la manche { $round }, lui tient la porte.
        [2] Qui a dit à la Grosse Brute où se cachait { $thief } ? { $victim } sifflote, en repensant à la manche { $round }.
        [3] { $thief } s’en va. { $victim }, sa victime de la manche { $round }, surmonte ce chagrin avec un courage admirable.
        [4] { $thief } sort avec les bonbons de la manche { $round }. { $victim } trouve que c’était un bon placement.
    }
    [overtaken] { $wording ->
       *[0] Malgré le vol de la manche { $round }, { $victim } passe devant { $thief }, et recompte ses bonbons à voix haute.
        [1] Victime d’un vol à la manche { $round }, { $victim } double { $thief }, puis ralentit pour en profiter.
        [2] { $victim } dépasse { $thief }, les poches pleines. Depuis la manche { $round }, elles ont un digicode.
    }
    [victim-out] { $wording ->
       *[0] { $victim } sort du jeu, et aurait deux mots à dire à { $thief } sur la manche { $round }.
        [1] { $thief } a dévalisé { $victim } à la manche { $round }, et lui envoie des fleurs pour son départ. Volées.
        [2] { $victim } sort à reculons, en montrant { $thief } du doigt. On reparlera de la manche { $round }.
    }
}
royale-alt = { $caption }. La Grosse Brute, l’événement de la manche, et les joueurs encore en jeu.

## What a member can do

royale-hide = Se cacher
royale-my-fate = Mon destin
royale-cheer-menu = 📣 Tu ne joues pas ? Encourage un District
royale-cheer-for = { $district } · { $left } en jeu
royale-hiding = 🙈 Tu te caches pour cette manche, donc la Grosse Brute ne peut pas t’éliminer. Ça ne marche pas si presque tout le monde se cache.
royale-cheering = 📣 Tes encouragements pour cette manche : { $district }.
royale-still-in = Tu es encore en jeu. Tu pourras encourager quand tu seras hors jeu.
royale-already-out = Tu es hors jeu, donc tu ne peux pas te cacher. Tu peux encourager un District avec le menu.
royale-hid-before = Tu as déjà utilisé ta cachette dans cette partie. Tu n’as plus besoin d’appuyer sur rien.
royale-nowhere-to-hide = Les { $last } dernières personnes en jeu ne peuvent pas se cacher. Tu n’as plus besoin d’appuyer sur rien.
royale-no-leaving = Cette royale a commencé, donc tu ne peux pas la quitter. Tu n’as besoin d’appuyer sur rien.

## My fate

royale-fate-in = 🏃 Tu es encore en jeu : **place { $place }** sur { $left }, avec **{ $candy }** 🍬
royale-fate-out = 💨 Ta course a pris fin à la manche { $round } : **place { $place }** sur { $entrants }, avec **{ $candy }** 🍬
royale-fate-won = 👑 Tu as gagné : **1re place** sur { $entrants }, avec **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] Tu n’étais pas dans cette royale. `/candy royale` ouvre la prochaine.
   *[no] Tu n’es pas dans cette royale. Tu peux encourager un District, avec le menu sous la dernière manche.
}
royale-fate-hiding = 🙈 Tu te caches pour cette manche.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Tu as peu de bonbons, donc tu risques d’être bientôt hors jeu. Tu peux te cacher une fois, avec le bouton 🙈.
   *[no] ⚠️ Tu as peu de bonbons, donc tu risques d’être bientôt hors jeu.
}
royale-fate-cheer = 📣 Tu peux encourager un District à chaque manche.
royale-fate-round = **Manche { $round }** · { $candy } 🍬
royale-fate-hid = { $worked ->
    [yes] 🙈 Tu as trouvé une cachette.
   *[no] 🙈 Tu as trouvé une cachette, mais presque tout le monde aussi.
}
royale-fate-cheers = Encouragements

## The end

royale-calls-winner = 👑 { $winner } gagne à Bonbon Royale !
royale-won = 👑 { $winner } ({ $district }) bat tout le monde dans une partie à { $entrants }, avec { $candy } { $candy ->
    [one] bonbon
   *[other] bonbons
}. { $wording ->
   *[0] Le District décrète un jour férié, et en profite pour faire le pont.
    [1] On commande une statue en nougat. Elle ne passera pas la semaine.
    [2] La Grosse Brute demande un autographe. C’est pour sa nièce.
    [3] Un rond-point portera son nom. Le dentiste offre la plaque.
    [4] On chantera longtemps cet exploit, la bouche pleine.
}
royale-practice = Une victoire compte au classement à partir de deux membres.
royale-honours = Palmarès
royale-runner-up = 🥈 Si près du but : { $player } prend la deuxième place avec { $candy } { $candy ->
    [one] bonbon
   *[other] bonbons
}
royale-honour = { $honour ->
   *[thief] 🦝 Pickpocket : { $player } a volé
    [finder] ✨ Œil de lynx : { $player } a trouvé
    [loser] 🕳️ Poches percées : { $player } a perdu
} { $candy } { $candy ->
    [one] bonbon
   *[other] bonbons
}
royale-rivalry = ⚔️ La grande rivalité : { $lost ->
    [0] { $first } a pris { $took } 🍬 à { $second }, sans rien perdre en retour
   *[other] { $took ->
        [0] { $second } a pris { $lost } 🍬 à { $first }, qui a quand même tenu plus longtemps
       *[other] { $first } a pris { $took } 🍬 à { $second }, en a perdu { $lost } en retour, et a tenu plus longtemps
    }
}
royale-paid = { $coin } Tout le monde reçoit **{ $coins }**, dans la limite de { $games } royales par jour.
royale-paid-winner = { $coin } { $winner } reçoit **{ $coins }** de plus.
royale-reason = royale jouée
royale-winner-alt = { $winner } ({ $district }) porte une couronne, et la Grosse Brute est à terre.
royale-picture-last-of = N° 1 sur { $entrants } joueurs
royale-picture-left = Joueurs restants par District
royale-picture-out = Hors jeu : { $count }
royale-picture-everyone = Tous

royale-way-in = Gagne une `/candy royale`. Chaque membre que tu bats vaut un point.
royale-score = **{ royale-points }** · { count-wins }
royale-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

royale-draw-districts = les Districts sont répartis d’après la graine { $seed }
royale-draw-round = les scènes et les tirages découlent de la graine { $seed }

## The playground's first screen

royale-try = 👑 Lancer Bonbon Royale
royale-try-blurb = Fais entrer une foule, appuie sur « Lancer », et regarde.
