## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Coup de massue
    [trickster] Entourloupe
    [riposte] Riposte
    [thick-skin] Peau dure
    [light-feet] Pied léger
    [iron-guard] Garde de fer
    [shove] Bousculade
    [stonewall] Rempart
    [momentum] Élan
    [payback] Revanche
    [wary] Méfiance
    [tiebreaker] Dernier mot
    [dancer] Pas de danse
    [fast-start] Départ canon
    [warm-up] Échauffement
    [stamina] Endurance
    [cornered] Dos au mur
    [finisher] Coup de grâce
    [spite] Rancune
    [second-wind] Second souffle
    [applause] Ovation
    [seen-it] Déjà-vu
    [underdog] Outsider
    [untouchable] Intouchable
}
skill-effect = { $skill ->
   *[crusher] Une Frappe gagnante inflige { $percent } % de dégâts en plus.
    [trickster] Une Feinte gagnante inflige { $percent } % de dégâts en plus.
    [riposte] Une Parade gagnante inflige { $percent } % de dégâts en plus.
    [thick-skin] Tu subis { $percent } % de dégâts en moins quand ta Frappe perd.
    [light-feet] Tu subis { $percent } % de dégâts en moins quand ta Feinte perd.
    [iron-guard] Tu subis { $percent } % de dégâts en moins quand ta Parade perd.
    [shove] Tu infliges { $percent } % de dégâts en plus en cas d’égalité.
    [stonewall] Tu subis { $percent } % de dégâts en moins en cas d’égalité.
    [momentum] Gagner juste après une manche gagnée inflige { $percent } % de dégâts en plus.
    [payback] Gagner juste après une manche perdue inflige { $percent } % de dégâts en plus.
    [wary] Tu subis { $percent } % de dégâts en moins quand tu perds deux fois de suite.
    [tiebreaker] Tu infliges { $percent } % de dégâts en plus à la manche qui suit une égalité.
    [dancer] Gagner en changeant d’action inflige { $percent } % de dégâts en plus.
    [fast-start] Tu infliges { $percent } % de dégâts en plus à la manche 1.
    [warm-up] Tu subis { $percent } % de dégâts en moins aux manches 1 et 2.
    [stamina] Tu infliges { $percent } % de dégâts en plus à partir de la manche 5.
    [cornered] Tu infliges { $percent } % de dégâts en plus si ta santé est sous la moitié.
    [finisher] Tu infliges { $percent } % de dégâts en plus si la santé adverse est sous la moitié.
    [spite] Tu infliges { $percent } % de dégâts en plus quand tu perds la manche.
    [second-wind] Une Parade gagnante te rend { $percent } % de ses dégâts en santé.
    [applause] Une Feinte gagnante te rend { $percent } % de ses dégâts en santé.
    [seen-it] Tu subis { $percent } % de dégâts en moins quand l’adversaire répète son action.
    [underdog] Tu subis { $percent } % de dégâts en moins tant que ta barre de santé est la plus basse.
    [untouchable] Tu subis { $percent } % de dégâts en moins quand tu gagnes la manche.
}
skills-do-not-add-up = Les talents ne se cumulent pas. À chaque manche, seuls comptent ta meilleure attaque, ta meilleure défense et ton meilleur soin.
skills-replace = Choisis un talent pour remplacer { $skill }

command-arena-skills = Choisir les deux talents que tu utilises en duel
duel-skills-title = ✨ Tes talents de duel
duel-skills-intro = Tu utilises deux talents dans chaque combat contre un autre membre. Tu peux choisir parmi tous les talents, et en changer est gratuit.

weapon-bonus = { $stance } inflige { $percent } % de dégâts en plus
find-name = { $find ->
   *[practice-sword] Épée d’entraînement
    [frying-pan] Poêle à frire
    [broom] Balai de mauvais poil
    [ham] Jambon entier
    [sling] Fronde de berger
    [sandal] Sandale de maman
    [fishing-rod] Canne à pêche
    [olives] Sac d’olives
    [candle] Bougie d’anniversaire
    [wishbone] Os porte-bonheur
    [bell] Cloche du dîner
    [quill] Plume acérée
    [trident] Fourchette de Neptune
    [axe] Fierté du bûcheron
    [hammer] Marteau du juge
    [hunting-bow] Arc de rechange de Diane
    [net] Filet emmêlé
    [discus] Assiette olympique
    [hourglass] Sablier qui retarde
    [scroll] Rouleau interminable
    [amphora] Amphore sans fond
    [chain] Laisse de Cerbère
    [tusk] Défense du Gros Sanglier
    [claw] Pince du crabe royal
    [beehive] Ruche habitée
    [boomerang] Bâton fidèle
    [scorpion] Scorpion de poche
    [mirror] Miroir de Méduse
    [snake-staff] Serpent du docteur
    [mask] Masque lunatique
    [column] Colonne porteuse
    [toothpick] Cure-dent d’Hercule
    [thunderbolt] Foudre empruntée
    [love-bow] Arc de Cupidon
    [moon] Tranche de lune
    [volcano] Petit Vésuve
}
rarity = { $rarity ->
   *[common] ⚪ Commune
    [rare] 🔵 Rare
    [epic] 🟣 Épique
    [legendary] 🟡 Légendaire
}
