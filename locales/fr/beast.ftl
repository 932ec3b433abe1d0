## The beast

command-beast = Voir le monstre de la semaine, que tout le serveur combat ensemble
command-caesar-beast = Choisir où afficher le monstre de la semaine, ou offrir une récompense s’il est vaincu
    .channel = Le salon où afficher la santé du monstre et sa chute
    .reward = Tirée au sort une seule fois parmi les membres de la chasse, à la prochaine chute d’un monstre
    .coins = Versées une seule fois à un membre de la chasse tiré au sort, à la prochaine chute d’un monstre
    .clear = True pour retirer le salon et la récompense

beast = Monstre
beast-button = Monstre
beast-lesson =
    Chaque semaine, tout le serveur combat un même monstre. `/beast` l’affiche.
    Tu reçois une attaque par jour, et tu peux en garder trois jusqu’à la fin de la semaine. Une attaque dure jusqu’à { $rounds } manches, et le monstre ne guérit pas de ses dégâts. Les niveaux ne comptent pas, donc tout le monde est utile.
    Quand le monstre tombe, tous les membres qui l’ont touché reçoivent des pièces, surtout selon leur nombre d’attaques. S’il est encore debout le lundi, il s’enfuit, et ils n’en reçoivent qu’un tiers.
beast-rules = Tu reçois une attaque par jour, de { $rounds } manches au plus. Tous les membres qui touchent le monstre reçoivent des pièces quand il tombe.
beast-reason = chasse au monstre
beast-way-in = Attaque-le avec `/beast`.
beast-score = { $damage ->
    [one] { $damage } dégât
   *[other] { $damage } dégâts
}
beast-alt = { $beast }, avec { $left } points de santé sur { $health }.
beast-picture-state = { $stage ->
   *[fallen] Vaincu !
    [escaped] En fuite !
}
beast-try = 🐲 Chasser le monstre
beast-try-blurb = Tout le serveur le combat pendant une semaine.

beast-escapes = ⏳ Le monstre s’enfuit { $when }.
beast-grows = 📈 Ce monstre gagne de la santé chaque fois qu’un membre rejoint la chasse.
beast-prize = 🎁 Quand le monstre tombera, un membre de la chasse gagnera { $reward }.
beast-fallen = Victoire contre le monstre : { $beast } !
beast-escaped = { $beast } a pris la fuite
beast-last-blow = 💥 Le coup de grâce : { $member }
beast-prize-won = 🎁 { $member } gagne { $reward } !
beast-fallen-pay = Tous les membres qui ont touché le monstre reçoivent leur part.
beast-escaped-pay = Tous les membres qui ont touché le monstre reçoivent un tiers de leur part.
beast-next = Le prochain monstre arrive { $when }.
beast-button-attack = Attaquer
beast-button-celebrate = Faire la fête
beast-celebration = 🎉 { $wording ->
   *[0] Tu racontes encore une fois la chasse. Le monstre grandit à chaque récit.
    [1] Tu poses pour une statue, un pied sur le monstre. L’après-midi est long pour vous deux.
    [2] Tu danses sur une table jusqu’à ce que le patron demande à la récupérer.
    [3] Tu achètes une petite copie en bois du monstre, et tu la terrasses aussi.
}

beast-attacks = 🎯 Attaques restantes : **{ $count }**
beast-no-attacks = 🎯 Tu n’as plus d’attaque. La prochaine arrive { $when }.
beast-attack-waits = ⏸️ Tu as une attaque en cours contre le monstre.
beast-tally = Tu es le membre n° { $number } de la chasse. Attaques : **{ $attacks }** · Dégâts : **{ $damage }**
beast-share = { $coin } Ta part est de **{ $coins }**.
beast-paid-last-week = { $coin } Le monstre de la semaine dernière t’a rapporté { $coins }.

beast-round = { $beast } · Manche { $round }/{ $rounds }
beast-down = { $is_own_blow ->
    [yes] 💥 **Tu as porté le coup de grâce !**
   *[no] 🎉 Le monstre est tombé !
}
beast-rest-counts = Le reste de ton attaque compte quand même.
beast-knocked-out = Tu es K.-O., mais les dégâts que tu as infligés restent.
beast-result = ⚔️ Ton attaque inflige { $damage ->
    [one] { $damage } dégât
   *[other] { $damage } dégâts
}

beast-reward = La récompense du monstre
beast-draw = le membre tiré au sort occupe la place { $nth } sur { $hunters } dans ce qui reste de la liste
beast-hunters-in-file = Le fichier liste les numéros des membres de la chasse qui pouvaient gagner. Si le sort désigne un membre exclu, il est retiré de la liste, et on tire de nouveau.

beast-settings-title = 📜 Le monstre sur ce serveur
beast-posted-in = 📣 La santé du monstre et sa chute sont affichées dans { $channel }.
beast-not-posted = 📣 Le monstre n’est affiché dans aucun salon. Les membres le voient avec `/beast` et `/fight`.
beast-no-prize = 🎁 Il n’y a pas de récompense en plus quand il est vaincu.
beast-settings-advice = `/caesar beast clear:true` retire le salon et la récompense. `/caesar career` règle les gains.
beast-channel-closed = Le bot ne peut pas écrire dans { $channel }. Donne-lui les permissions « Voir le salon », « Envoyer des messages » et « Intégrer des liens » dans ce salon, ou choisis-en un autre.

## The beasts

beast-name = { $beast ->
   *[bully] La Grosse Brute
    [hydra] L’Hydre
    [minotaur] Le Minotaure
    [kraken] Le Kraken
    [goose] La Grande Oie
    [cyclops] Le Cyclope
    [sphinx] Le Sphinx
    [cerberus] Cerbère
}
beast-story = { $beast ->
   *[bully] { $stage ->
       *[alive] La Grosse Brute a mangé tous les bonbons, et vient de remarquer le Colisée. Elle le prend pour une pièce montée.
        [fallen] La Grosse Brute fond en larmes et rend tout. Une partie est légèrement mâchouillée.
        [escaped] La Grosse Brute entend sa mère crier « À table ! » Elle emporte le mur est, pour le dessert.
    }
    [hydra] { $stage ->
       *[alive] L’Hydre a neuf têtes, et elles sont en réunion. Cinq ont voté pour manger la ville.
        [fallen] Les têtes se rejettent la faute, font un gros nœud et roulent jusqu’à la mer.
        [escaped] L’Hydre part en rediscuter à têtes reposées. Elle reviendra quand tout le monde aura trouvé une date.
    }
    [minotaur] { $stage ->
       *[alive] Le Minotaure a enfin trouvé la sortie de son labyrinthe. Comme il refuse de demander son chemin, le voilà perdu dans le marché.
        [fallen] Le Minotaure s’assoit et accepte un plan de la ville. Il le mange, mais c’est un début.
        [escaped] Le Minotaure tourne trois fois à gauche, et on ne le revoit jamais. Le magasin de porcelaine respire : il avait déjà eu l’éléphant.
    }
    [kraken] { $stage ->
       *[alive] Le Kraken a remonté le fleuve, et il est coincé dans les thermes. Il a pris toutes les serviettes.
        [fallen] Le Kraken lâche tout, un bras après l’autre. Le dernier tenait le bouchon du bassin.
        [escaped] Le Kraken file par les égouts, chaussé des plus belles sandales du maire. Il en a pris quatre paires.
    }
    [goose] { $stage ->
       *[alive] Ce n’est qu’une oie. Elle est haute comme un temple, et elle a vu ton sandwich.
        [fallen] La Grande Oie fait un tout petit « coin », et pond un œuf d’excuse. Il nourrira la ville pendant un an.
        [escaped] La Grande Oie s’envole vers le sud. Il est conseillé aux populations survolées de rester à l’abri.
    }
    [cyclops] { $stage ->
       *[alive] Le Cyclope a perdu son unique lentille de contact. Il la cherche à tâtons, surtout sur les maisons.
        [fallen] Le Cyclope s’étale de tout son long, le nez sur sa lentille. Il remercie tout le monde, et demande pardon pour les maisons.
        [escaped] Le Cyclope présente ses excuses à un arbre, serre la main d’une tour, et s’en va dans les collines.
    }
    [sphinx] { $stage ->
       *[alive] Le Sphinx est couché en travers de la grand-route. Personne ne passe sans résoudre son énigme, et il l’a oubliée.
        [fallen] « Une serviette ! » crie le Sphinx en tombant. « La réponse, c’était une serviette ! » On cherche toujours la question.
        [escaped] Le Sphinx se souvient qu’il a laissé quelque chose dans le four, il y a quatre mille ans.
    }
    [cerberus] { $stage ->
       *[alive] Le chien des Enfers s’est sauvé. Il a trois têtes, une seule balle, et il veut jouer avec toi.
        [fallen] Cerbère roule sur le dos, épuisé et ravi. Il faut deux cents personnes pour lui gratter le ventre.
        [escaped] Loin sous terre, quelqu’un secoue une boîte de croquettes. Cerbère a disparu, et la fontaine aussi.
    }
}
