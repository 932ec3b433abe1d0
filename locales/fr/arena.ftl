command-arena = L’Arène : gladiateurs, armes et duels
command-arena-fighters = Voir les gladiateurs de la maison dans ce salon, et ceux de tous les membres
command-arena-armory = Voir les armes de la maison dans ce salon, et celles que les membres ont forgées
command-arena-rules = Voir les règles de César
command-arena-duel = Défier le gladiateur d’un membre à armes égales, ou affronter l’ordinateur
    .fighter = Ton gladiateur ; par défaut, celui de ta carrière
    .opponent = Le gladiateur à défier ; l’ordinateur par défaut
    .stake = Les pièces que chaque propriétaire met dans la cagnotte
command-arena-board = Réafficher ton duel dans ce salon
command-arena-recruit = Acheter un autre gladiateur (250 pièces). Essaie force 10 et santé 200, ou 15 et 150
    .name = Jusqu’à 32 caractères
    .strength = Plus de force inflige plus de dégâts
    .health = Les dégâts que le gladiateur peut subir
command-arena-retire = Mettre un de tes gladiateurs à la retraite
    .fighter = Quel gladiateur
command-arena-forge = Forger ton arme. La puissance 1 coûte 70 pièces, la 5 en coûte 550, et la 10 en coûte 2 050
    .name = Jusqu’à 32 caractères
    .kind = Une arme de mêlée renforce la Frappe, une arme de tir la Feinte, une arme magique la Parade
    .power = Plus de puissance inflige plus de dégâts
command-arena-arm = Donner une arme à un gladiateur
    .weapon = Quelle arme
    .fighter = Qui la reçoit
command-arena-disarm = Ranger l’arme d’un gladiateur à l’armurerie
    .fighter = Qui rend son arme
command-arena-destroy = Faire fondre une arme
    .weapon = Quelle arme

command-caesar = Gérer l’arène de ce salon
command-caesar-fight = Faire combattre deux gladiateurs tout de suite
    .first = Un gladiateur
    .second = L’autre
command-caesar-legion = Ajouter trois gladiateurs tout prêts, avec leurs armes : Warrior, Ranger et Mage
command-caesar-recruit = Ajouter un gladiateur de la maison
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Renvoyer un gladiateur
    .fighter = Quel gladiateur
command-caesar-forge = Ajouter une arme de la maison
    .name = { command-arena-forge.name }
    .kind = La mêlée bat le tir, le tir bat la magie, la magie bat la mêlée
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Modifier les règles de l’arène de ce salon
    .reward = Ce que le trésor d’un gladiateur gagne à chaque victoire, et perd à chaque défaite
    .armed = False pour des combats à mains nues
    .rounds = Le nombre de manches avant le match nul ; 0 pour aucune limite
command-caesar-verdict = Décider si un gladiateur dont le trésor est vide vit ou meurt
    .fighter = Le gladiateur qui attend la décision
    .verdict = Pouce levé ou pouce baissé
command-caesar-copy = Copier les gladiateurs, les armes et les règles de la maison dans un autre salon
    .to = Quel salon

arena = L’Arène
arena-short = Arène
arena-tagline = Affronte en duel un autre membre, ou l’ordinateur.
arena-lesson =
    Tes gladiateurs et tes armes te suivent dans tous les salons. `/arena recruit` achète un autre gladiateur pour { $fighter }. Choisis-le équilibré (force 10, santé 200), fort (15 et 150) ou résistant (6 et 240). `/arena forge` forge une arme ({ $weapon } pour une puissance de 5), et `/arena arm` la donne à un gladiateur.

    Chaque salon a aussi des gladiateurs de la maison, qui n’appartiennent à aucun membre. Les gestionnaires jouent le rôle de César : `/caesar legion` ajoute ces gladiateurs, `/caesar fight` en fait combattre deux, et `/caesar show` permet à tout le monde de parier sur un combat.

    { arena-combat }
arena-combat =
    Dans les combats de César, les dégâts d’un gladiateur valent sa force plus la puissance de son arme. Les mains nues ont une puissance de 1. La meilleure arme inflige le double de dégâts :
    🗡️ une arme de mêlée bat une arme de tir
    🏹 une arme de tir bat une arme magique
    🔮 une arme magique bat une arme de mêlée
    👊 toute arme bat les mains nues

    Chaque gladiateur de la maison a un trésor : c’est son score, et pas l’argent d’un membre. Si son trésor est vide après une défaite, César décide s’il vit ou s’il meurt.
arena-way-in = Ce classement est celui des gladiateurs de la maison. Les gestionnaires les ajoutent avec `/caesar legion`.
arena-score = **{ $wins }** { $wins ->
    [one] victoire
   *[other] victoires
} · trésor { $purse }
arena-reason-recruit = recrutement d’un gladiateur
arena-reason-forge = arme forgée
arena-reason-melt = arme fondue
arena-reason-revival = sauvetage d’un gladiateur

## Lists

arena-button-fighters = Gladiateurs
arena-button-armory = Armurerie
arena-button-rules = Règles
arena-fighters-title = 🤺 Gladiateurs
arena-fighters-empty = Il n’y a pas encore de gladiateur ici. `/fight` t’en donne un gratuitement. Les gestionnaires peuvent en ajouter trois avec `/caesar legion`.
arena-armory-title = 🗡️ L’armurerie
arena-armory-empty = Il n’y a pas encore d’arme ici. Forge la tienne avec `/arena forge`.
arena-owned-by = appartient à { $owner }
arena-owned-by-house = appartient à la maison

fighter-build = force { $strength } · santé { $health }
fighter-purse = trésor { $purse }
fighter-unarmed = 👊 sans arme
fighter-condemned = ⚖️ **attend la décision de César**
fighter-engaged = ⚔️ en duel ou en spectacle

weapon-kind = { $kind ->
   *[melee] mêlée
    [ranged] tir
    [magic] magie
}
weapon-described = { $name } ({ $kind }, puissance { $power })
weapon-listed = { $name } · { $kind } · puissance { $power }
weapon-held = portée par { $fighter }
weapon-on-rack = non utilisée

arena-rules-title = 📜 Les règles de César
arena-rules-changed = 📜 Les règles sont modifiées
arena-decree =
    💰 Prime de **{ $reward }** : elle s’ajoute au trésor du gladiateur de la maison qui gagne, et elle est retirée à celui qui perd
    { $armed ->
       *[yes] ⚔️ Les combats se font **avec des armes**
        [no] ⚔️ Les combats sont **à mains nues**
    }
    { $limit ->
        [0] ⏱️ Limite de manches : **aucune**
       *[other] ⏱️ Limite de manches : **{ $limit }, puis match nul**
    }

## The herald

herald-title = 🏛️ Nouvelles de l’arène
herald-title-caesar = 🏛️ C’est fait, César
herald-recruited = { $fighter } entre dans l’arène, sans arme, avec { $strength } de force et { $health } de santé.
herald-forged = La nouvelle arme est prête : **{ $weapon }**.
herald-paid = Tu as payé { $coins }.
herald-refunded = Tu reçois { $coins } en échange.
herald-owner = Propriétaire : { $owner }.
herald-dismissed = { $fighter } quitte l’arène pour toujours.
herald-armed = { $fighter } tient maintenant **{ $weapon }**.
herald-disarmed = { $fighter } n’a plus d’arme, et { $weapon } retourne à l’armurerie.
herald-destroyed = L’arme { $weapon } a été fondue.
herald-left-unarmed = { $fighter } se retrouve sans arme.
herald-weapon-stays = { $weapon } reste à l’armurerie.
herald-weapon-returns = { $weapon } retourne à l’armurerie.
herald-legion = Voici ce qui a été ajouté : { $names }.
herald-legion-present = Ces gladiateurs et leurs armes sont déjà là.

herald-next-equip = { $forge } forge une arme, et { $arm } la donne à un gladiateur.
herald-next-arm = { $arm } donne une arme à un gladiateur.
herald-next-recruit = { $recruit } ajoute un nouveau gladiateur.
herald-next-forge = { $forge } en forge une autre.
herald-next-fight = `/caesar fight` lance un combat.
herald-next-duel = `/arena duel` lance un duel.
herald-next-legion = Essaie `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Veux-tu vraiment faire ça ?
removal-question = { $name } appartient à { $owner }, et disparaîtrait pour de bon de tous les salons. Ce membre garde son niveau et ses étoiles, et ne reçoit rien en échange.
copy-question-title = 🏛️ Remplacer cette arène ?
copy-question = { $channel } a déjà son arène, César. La copie y remplace les gladiateurs, les armes et les règles de la maison. Les membres gardent leurs biens.
copy-done-title = 🏛️ L’arène est copiée
copy-done = Tes règles, { $fighters } { $fighters ->
    [one] gladiateur
   *[other] gladiateurs
} et { $weapons } { $weapons ->
    [one] arme
   *[other] armes
} se trouvent désormais aussi dans { $channel }. Modifier une arène ne change pas l’autre.
copy-losses = Là-bas, la maison perd : { $names }.
copy-brings-nothing = Ici, la maison n’a ni gladiateur ni arme : rien ne prendra donc leur place.
copy-onto-itself = C’est la même arène : un fil utilise celle de son salon. Choisis un autre salon.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } correspond à plusieurs gladiateurs : { $names }. Tape le nom exact.
    [near] Aucun gladiateur ne s’appelle { $typed } ici. Ce qui s’en rapproche : { $names }.
   *[none] Aucun gladiateur ne s’appelle { $typed } ici. Commence par en recruter un.
}
weapon-not-found = { $case ->
    [several] { $typed } correspond à plusieurs armes : { $names }. Tape le nom exact.
    [near] Aucune arme ne s’appelle { $typed } ici. Ce qui s’en rapproche : { $names }.
   *[none] Aucune arme ne s’appelle { $typed } ici. Commence par en forger une.
}
weapon-gone = Cette arme n’est plus là. `/fight` montre celles qui te restent, sous « Équipement ».
arena-other-owner = Cette arme et ce gladiateur n’appartiennent pas à la même personne. Un gladiateur ne peut porter que les armes de son propriétaire.
arena-not-the-houses = { $fighter } appartient à un membre, et il faut ici un gladiateur de la maison. `/caesar legion` en ajoute trois.
fighter-gone = Ce nom ne figure plus dans l’arène. `/arena fighters` montre qui est là.
fighter-name-taken = Un gladiateur s’appelle déjà { $name }. Choisis un autre nom.
weapon-name-taken = Une arme s’appelle déjà { $name }. Choisis un autre nom.
arena-full-of-fighters = Une arène accueille { $most } gladiateurs au plus. César doit d’abord faire de la place.
arena-full-of-weapons = Une arène contient { $most } armes au plus. César doit d’abord faire de la place.
fighter-owns-too-many = Un membre peut avoir { $most } gladiateurs au plus. Libère une place avec `/arena retire`.
weapon-owns-too-many = Un membre peut avoir { $most } armes forgées au plus. Libère une place avec `/arena destroy`.
arena-not-yours = { $name } ne t’appartient pas. Choisis parmi ce qui est à toi, ou utilise `/arena recruit` ou `forge`.
fighter-over-budget = Ce gladiateur serait trop fort. Essaie force 10 et santé 200, force 15 et santé 150, ou force 6 et santé 240.
fighter-is-engaged = { $fighter } participe à un défi, un duel, un tournoi ou un spectacle. Réessaie quand ce sera terminé.
fighter-is-condemned = { $fighter } ne peut pas combattre tant que les gestionnaires n’ont pas décidé de son sort, avec `/caesar verdict`. Au bout d’un jour, ce gladiateur est de nouveau libre.
fighter-is-unarmed = { $fighter } est déjà sans arme.
fighter-against-itself = On ne se bat pas contre soi-même. Choisis deux gladiateurs différents.

## A fight

fight-title = ⚔️ Un combat pour César
fight-bare-hands = 👊 mains nues
fight-a-weapon = une arme
fight-advantage = **dégâts doublés**
fight-round = **Manche { $round }** · { $first } inflige { $dealt }, { $second } inflige { $taken }
fight-health = Santé restante : { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…encore { $rounds } { $rounds ->
    [one] manche
   *[other] manches
} du même genre…*
fight-won = 🏆 { $winner } l’emporte à la manche { $round } !
fight-both-stand = 🤝 Match nul : les deux tiennent encore debout après la manche { $round }.
fight-both-fall = 🤝 Match nul : les deux tombent à la manche { $round }.
fight-purses = 💰 La prime de { $reward } va au gladiateur, et aucun membre ne la reçoit. Les trésors des gladiateurs sont maintenant : { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Le trésor du gladiateur battu est vide, donc les gestionnaires décident s’il vit ou s’il meurt.
fight-plea = ⚖️ { $fighter } a perdu, et son trésor est vide. César, choisis-tu la vie ou la mort ?

fight-alt = { $first } combat { $second }. Leur santé est de { $left } et { $right }. { $caption }.
fight-caption-round = Manche { $round }
fight-caption-victory = Victoire, manche { $round }
fight-caption-forfeit = Victoire par abandon
fight-caption-draw = Match nul
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Épargner
verdict-kill = Achever
verdict-spared = César lève le pouce. { $fighter } a la vie sauve et peut de nouveau combattre.
verdict-killed = César baisse le pouce. { $fighter } meurt. Si ce gladiateur avait une arme, elle retourne à l’armurerie.
verdict-thumb-up = Pouce levé
verdict-thumb-down = Pouce baissé
verdict-not-due = Il n’y a rien à décider pour { $fighter }. César décide seulement quand le trésor d’un gladiateur battu est vide.
verdict-given = La décision a déjà été prise. `/arena fighters` montre qui attend encore.

## Duels

duel = Duel
duels = Duels
duel-tournament = Tournoi de duels
duel-matches = duels
duels-way-in = Affronte un autre membre avec `/arena duel`.
duels-lesson =
    `/arena duel` défie le gladiateur d’un membre, ou l’ordinateur si tu ne désignes personne.
    Les duels se font à armes égales : les niveaux ne comptent pas, et chaque arme a une puissance de { $power }. Une arme de mêlée ajoute { $percent } % de dégâts à la Frappe. Une arme de tir fait pareil pour la Feinte, et une arme magique pour la Parade.
    Tu y utilises deux talents, que tu choisis avec `/arena skills`.
duel-stances = La **Frappe** bat la **Feinte**, la Feinte bat la **Parade**, la Parade bat la Frappe.
duel-rules = À chaque manche, vous choisissez en secret. { duel-stances } Le meilleur choix inflige le double de dégâts, l’autre la moitié.
duel-gauntlet = { $host } veut un duel.
duel-terms = { $limit ->
    [0] 📜 Il n’y a pas de limite de manches.
    [one] 📜 C’est match nul après { $limit } manche.
   *[other] 📜 C’est match nul après { $limit } manches.
}
duel-already = Tu as déjà un duel dans ce salon. `/arena board` l’affiche.

duel-strike = Frappe
duel-feint = Feinte
duel-parry = Parade
duel-round-title = Duel · Manche { $round }
duel-opening = Les grilles se lèvent, et la foule se tait.
duel-is-even = Les duels se font à armes égales : les niveaux ne comptent pas, chaque arme a une puissance de { $power }, et tu utilises tes deux talents choisis avec `/arena skills`.
duel-prompt = Choisis en secret. { duel-stances }
duel-has-chosen = ✅ a choisi
duel-nameless = Anonyme
duel-trainer = L’Entraîneur
duel-in-round = **À la manche { $round }**
duel-blow = { $edge ->
    [better] { $fighter } choisit la { $stance } et inflige **{ $dealt }** : les dégâts sont doublés !
    [worse] { $fighter } choisit la { $stance } et inflige **{ $dealt }** : les dégâts sont divisés par deux.
   *[even] { $fighter } choisit la { $stance } et inflige **{ $dealt }**.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } prépare une botte secrète. { $winner } tape, et elle le restera.
        [1] { $loser } crie « Oh, un aigle ! » { $winner } se moque bien des oiseaux.
        [2] { $loser } esquisse un pas de danse. { $winner } marque la mesure.
        [3] { $loser } a un plan en trois parties. { $winner } passe à la conclusion.
        [4] { $winner } ne comprend rien à la ruse, et { $loser } en fait les frais.
    }
    [feint] { $wording ->
       *[0] { $loser } protège admirablement sa gauche. { $winner } arrive par la droite.
        [1] { $winner } demande l’heure. { $loser } cherche un cadran solaire.
        [2] { $loser } attend le coup de pied ferme. { $winner } a fait le tour.
        [3] { $winner } crie « Pouce ! » et { $loser } y croit.
        [4] { $winner } salue César, et { $loser } se retourne par politesse.
    }
    [parry] { $wording ->
       *[0] { $loser } frappe. { $winner } lève son bouclier, et il sonne midi.
        [1] { $winner } s’écarte, et { $loser } fait connaissance avec une colonne.
        [2] { $loser } envoie son plus beau coup. { $winner } le retourne, port dû.
        [3] { $winner } ne bouge pas d’un poil. { $loser } s’occupe du reste.
        [4] { $loser } compte jusqu’à III avant d’attaquer. { $winner } sait compter aussi.
    }
   *[even] { $wording ->
       *[0] Les grands esprits se rencontrent. Les casques aussi.
        [1] Même geste, même cri, même bosse.
        [2] Dans les gradins, on croit à un ballet.
        [3] L’un des deux camps a copié, mais lequel ?
        [4] Beaucoup de poussière, et quelques « pardon ».
    }
}*
duel-resigned = 🏳️ { $quitter } abandonne. 🏆 { $winner } l’emporte !
duel-forfeited = ⏰ { $quitter } a manqué trois tours, et perd. 🏆 { $winner } l’emporte !
duel-both-forfeited = ⏰ { $quitters } ont manqué trois tours, donc c’est un match nul.
duel-draw-stance = l’action tirée au hasard est la { $stance }

duel-no-fighter = Il te faut un gladiateur à toi. `/fight` te donne le premier, et `/arena recruit` en vend d’autres.
duel-which-fighter = Qui inscris-tu parmi tes gladiateurs ?
duel-pick-fighter = Choisis un gladiateur

## The playground's first screen

arena-try = 🏛️ Appeler la légion
arena-try-blurb = Puis organise un combat avec /caesar fight.
