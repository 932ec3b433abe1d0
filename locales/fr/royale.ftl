command-candy-royale = Une mêlée générale jusqu’à 500, qui se raconte toute seule : un clic pour participer
    .reward = La récompense à gagner ; il faut être gestionnaire pour en proposer une
    .stake = Les pièces que chaque membre met dans la cagnotte
    .starts = La durée des inscriptions, par exemple 90s ou 10m ; 2 minutes par défaut
    .crowd = Si cachettes et encouragements comptent ; jamais avec une mise, et sur demande avec un lot
    .coins = Un lot versé par le bot ; il faut être gestionnaire pour en proposer un
    .theme = Où se passe l’histoire ; par défaut, le jeu tire un décor au sort

royale = Bonbon Royale
royale-tagline = Un clic pour participer, et la dernière personne en lice gagne. Jusqu’à 500.
royale-lesson = `/candy royale` ouvre les inscriptions, jusqu’à { $seats } places. En solo ? Des ordinateurs complètent.
royale-rules = Toutes les { $seconds } secondes, tu trouves, perds ou voles des bonbons, un événement survient, et la Grosse Brute chasse le tiers le plus pauvre. La dernière personne en lice gagne. Pas besoin de cliquer : **Mon destin** te dit où tu en es.
royale-own-scenes = Les gestionnaires ajoutent les scènes du serveur avec `/story add`, et programment une soirée avec `/schedule add`.

## The lobby

royale-invitation = { $host } sonne du cor. Qui tiendra jusqu’au bout ?
royale-crowd = 🙈 **Se cacher** permet, une fois, de sauter une manche. 📣 Hors jeu, ou dans le public ? Encourage un District : +{ $cheer } bonbons par tête.
royale-no-crowd = ⚖️ Tout le monde a les mêmes chances : personne ne se cache, et les encouragements ne rapportent rien.
royale-computers-fill = Des ordinateurs complètent jusqu’à { $full }.
royale-pays = À partir de { $members } membres, tout le monde reçoit { $coins }, et la personne qui gagne reçoit davantage.
royale-needs-two = Il faut au moins 2 membres. À { $few } ou moins, la partie compte parmi les { $games } parties par jour permises entre deux mêmes membres.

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
   *[other] Manche { $round } · { $left } en lice
}
royale-opening = { $wording ->
   *[0] Les grilles s’ouvrent. **{ $entrants }** estomacs de { $districts } Districts s’élancent, et le concierge reste collé derrière la porte.
    [1] **{ $entrants }** estomacs de { $districts } Districts sont sur la ligne. Le sifflet était en sucre, alors quelqu’un crie « Partez ! »
    [2] Le maire a préparé quelques mots pour les **{ $entrants }** estomacs de { $districts } Districts. Il en place deux.
    [3] **{ $entrants }** estomacs de { $districts } Districts jurent de ne pas tricher. Toutes les mains sont dans le dos.
    [4] Au loin, la Grosse Brute renifle : ça sent le caramel frais. **{ $entrants }** paires de poches arrivent de { $districts } Districts.
}
royale-find-yourself = Tout le monde part à égalité. **Mon destin** t’indique ton District.
royale-countdown = ⏳ La manche { $round } se joue { $when }.
royale-coming = À la manche { $round } : { $event }
royale-forecast = { $event ->
   *[gold] Quelqu’un trouvera de 1 à { $most } bonbons.
    [rain] Tout le monde gagnera { $rain } bonbons.
    [theft] Les 1re, 3e, 5e… places perdront la moitié.
    [tough-luck] Qui mène partagera jusqu’à la moitié de sa réserve.
}
royale-hid = 🙈 { $players } { $count ->
    [one] se cache, et essaie
   *[other] se cachent, et essaient
} de croquer sans bruit.
royale-hiding-failed = 🙈 Presque tout le monde se cache derrière le même buisson. Personne n’est dupe.
royale-theft = La Grosse Brute prend la moitié aux 1re, 3e, 5e… places, à commencer par { $leader }, qui perd { $lost } { $lost ->
    [one] bonbon
   *[other] bonbons
}.
royale-tough-luck = { $given ->
    [0] { $leader } mène, mais a trop peu pour partager.
    [one] { $leader } mène, et doit céder { $given } bonbon aux plus pauvres.
   *[other] { $leader } mène, et doit céder { $given } bonbons aux plus pauvres.
}
royale-cheered = 📣 { $cheers ->
    [one] Une voix solitaire crie
   *[other] { $cheers } voix scandent
} « { $district } ! »{ $gain ->
    [0] {""}
   *[other] {" "}**+{ $gain }** par tête.
}
royale-chase = **{ $wording ->
   *[0] La Grosse Brute arrive au galop.
    [1] Voilà la Grosse Brute.
    [2] Le sol tremble.
    [3] La Grosse Brute fait l’appel.
    [4] Quelqu’un hurle « Sauve qui peut ! »
} { $count ->
    [one] Une élimination.
   *[other] { $count } éliminations.
}**
royale-also-out = 💨 C’est aussi fini pour { $players }.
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
royale-alt = { $caption } : la tête de la course, et qui reste dans chacun des { $districts } Districts.

## What a member can do

royale-hide = Se cacher
royale-my-fate = Mon destin
royale-cheer-menu = 📣 Hors jeu, ou dans le public ? Encourage un District
royale-cheer-for = { $district } · { $left } en lice
royale-hiding = 🙈 Tu te caches pour cette manche : ni scène, ni poursuite. C’est raté s’il reste moins de deux personnes à découvert.
royale-cheering = 📣 Tes encouragements pour cette manche : { $district }.
royale-still-in = Tu es encore en lice : garde ton souffle pour courir. Tu pourras encourager une fois hors jeu.
royale-already-out = Tu es hors jeu, plus besoin de te cacher. Encourage plutôt un District dans le menu.
royale-hid-before = Se cacher, c’est une fois par partie, et c’est déjà fait. Bonne chance.
royale-nowhere-to-hide = Les { $last } dernières personnes en lice n’ont nulle part où se cacher. Bonne chance.
royale-no-leaving = Cette royale a commencé, et tout le monde reste dans le tirage. Tu n’as pas besoin de cliquer.

## My fate

royale-fate-in = 🏃 Tu es encore en lice : **place { $place }** sur { $left }, avec **{ $candy }** 🍬
royale-fate-out = 💨 Ta course a pris fin à la manche { $round } : **place { $place }** sur { $entrants }, avec **{ $candy }** 🍬
royale-fate-won = 👑 Tu as gagné : **1re place** sur { $entrants }, avec **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] Tu n’étais pas dans cette royale. `/candy royale` ouvre la prochaine.
   *[no] Tu n’es pas dans cette royale : ton destin est de crier. Encourage un District dans le menu de la dernière manche.
}
royale-fate-hiding = 🙈 Tu te caches pour cette manche.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ À ce train-là, la Grosse Brute risque de te courir après. Il est encore temps de **Se cacher**.
   *[no] ⚠️ À ce train-là, la Grosse Brute risque de te courir après.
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
royale-won = 👑 { $winner } ({ $district }) triomphe parmi { $entrants }, avec { $candy } { $candy ->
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
   *[thief] 🦝 Main leste : { $player } a volé
    [finder] ✨ Œil de lynx : { $player } a trouvé
    [loser] 🕳️ Poches percées : { $player } a perdu
} { $candy } { $candy ->
    [one] bonbon
   *[other] bonbons
}
royale-rivalry = ⚔️ La grande rivalité : { $lost ->
    [0] { $first } a pris { $took } 🍬 à { $second }, en toute impunité
   *[other] { $took ->
        [0] { $second } a pris { $lost } 🍬 à { $first }, qui a quand même tenu plus longtemps
       *[other] { $first } a pris { $took } 🍬 à { $second }, en a perdu { $lost } en retour, et a tenu plus longtemps
    }
}
royale-paid = { $coin } Tout le monde reçoit **{ $coins }**, dans la limite de { $games } royales par jour.
royale-paid-winner = { $coin } { $winner } reçoit **{ $coins }** de plus.
royale-reason = royale jouée
royale-winner-alt = { $winner } ({ $district }) sous une couronne, au-dessus de la courbe de ses bonbons manche par manche.
royale-picture-last-of = N° 1 sur { $entrants }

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
