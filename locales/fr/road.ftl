## The road's cities and opponents

city-name = { $city ->
   *[ostia] Ostie
    [pompeii] Pompéi
    [syracuse] Syracuse
    [carthage] Carthage
    [alexandria] Alexandrie
    [rome] Rome
}
city-scene = { $city ->
   *[ostia] Le port de Rome sent le poisson et les nouveaux départs. L’arène, c’est l’espace entre deux charrettes.
    [pompeii] C’est une ville ensoleillée, promise à un brillant avenir. La montagne derrière, ce n’est sûrement rien.
    [syracuse] Ici, tout le monde est un génie, et ne manquera pas de te le dire.
    [carthage] On trouve de tout dans cette ville, sauf l’éléphant qu’on a commandé.
    [alexandria] Tout le savoir du monde est conservé ici. Merci de t’essuyer les pieds.
    [rome] Tous les chemins y mènent, ce qui explique les bouchons. Cinquante mille personnes t’attendent.
}

opponent-name = { $who ->
   *[bubo] Bubo
    [livia] Livia
    [pip] Pip
    [tullius] Tullius
    [marina] Marina
    [crusta] Crusta
    [felix] Félix
    [cassia] Cassia
    [scribo] Scribo
    [vulcana] Vulcana
    [eureka] Eurêka
    [thespis] Thespis
    [nonna] Nonna
    [zeno] Zénon
    [talos] Talos
    [hanno] Hannon
    [purpura] Purpura
    [stranger] L’Inconnu
    [salina] Salina
    [barca] Barca
    [tacita] Tacita
    [lumen] Lumen
    [amen] Amen
    [cat] Le Chat
    [cleo] Cléo
    [longus] Longus
    [flamma] Flamma
    [androcla] Androcla
    [rastrus] Rastrus
    [invicta] Invicta
}
opponent-title = { $who ->
   *[bubo] Bubo le Porteur
    [livia] Livia la Poissonnière
    [pip] Pip le Dresseur de mouettes
    [tullius] Tullius le Douanier
    [marina] Capitaine Marina
    [crusta] Crusta la Boulangère
    [felix] Félix l’Agent immobilier
    [cassia] Cassia la Voyante
    [scribo] Scribo le Graffeur
    [vulcana] Vulcana la Forgeronne
    [eureka] Eurêka l’Inventrice
    [thespis] Thespis l’Acteur
    [nonna] Nonna
    [zeno] Zénon le Penseur
    [talos] Talos la Machine
    [hanno] Hannon le Meneur d’éléphant
    [purpura] Purpura la Teinturière
    [stranger] Le Grand Inconnu
    [salina] Salina la Marchande de sel
    [barca] Général Barca
    [tacita] Tacita la Bibliothécaire
    [lumen] Lumen le Gardien du phare
    [amen] Amen la Momie
    [cat] Le Chat du temple
    [cleo] Cléo la Doublure
    [longus] Sénateur Longus
    [flamma] Flamma la Gardienne du feu
    [androcla] Androcla la Dentiste des lions
    [rastrus] Rastrus le Ratisseur
    [invicta] Invicta l’Invaincue
}
opponent-weapon = { $who ->
   *[bubo] Malle de quelqu’un
    [livia] Thon de mardi
    [pip] Néron la mouette
    [tullius] Le Gros Tampon
    [marina] Ancre du navire
    [crusta] Pain de l’an dernier
    [felix] Contrat en béton
    [cassia] Boule de cristal
    [scribo] Pinceau qui coule
    [vulcana] Marteau de forge
    [eureka] Catapulte à savon
    [thespis] Poignard en mousse
    [nonna] Cuillère en bois
    [zeno] Argument massue
    [talos] Poing de bronze
    [hanno] Sac de cacahuètes
    [purpura] Louche dégoulinante
    [stranger] Manche suspecte
    [salina] Salière
    [barca] Carte roulée
    [tacita] Tome douze
    [lumen] Miroir astiqué
    [amen] Bandelette qui pend
    [cat] Une seule patte
    [cleo] Serpent de théâtre
    [longus] Bref préambule
    [flamma] Bougie éternelle
    [androcla] Grosses tenailles
    [rastrus] Le Râteau
    [invicta] Épée de championne
}
opponent-taunt = { $who ->
   *[bubo] « Sans rancune. C’est surtout la malle qui a tout fait. »
    [livia] « Reviens demain. Le poisson sera encore plus fort. »
    [pip] « Brave mouette ! Maintenant, rends-lui son déjeuner. »
    [tullius] « Votre défaite a été approuvée. Personne suivante ! »
    [marina] « Ha ! Et maintenant, arrête de bouger. Tu fais des vagues. »
    [crusta] « Tu manques de cuisson, mon chou. »
    [felix] « Pendant que tu étais par terre, tu as acheté une villa. »
    [cassia] « Je te l’avais bien dit. »
    [scribo] « Ne bouge pas. J’écris “Scribo a gagné” sur toi. »
    [vulcana] « Hm. Ça plie trop vite. Reviens quand tu auras refroidi. »
    [eureka] « Ça marche ! Je me demande bien pourquoi. »
    [thespis] « Non, non ! Tombe avec plus d’émotion. »
    [nonna] « Tu vois ? La peau sur les os. Assieds-toi et mange. »
    [zeno] « En théorie, ça n’a pas fait mal. »
    [talos] « MERCI DE VOTRE VISITE. ASSUREZ-VOUS DE N’AVOIR OUBLIÉ AUCUNE DENT. »
    [hanno] « Et encore, c’était sans l’éléphant. »
    [purpura] « Ce bleu est d’une nuance ravissante. Je peux la copier ? »
    [stranger] « Couac », dit l’inconnu, d’une voix humaine tout à fait normale.
    [salina] « Je t’en mets un peu sur la plaie ? »
    [barca] « Je suis arrivé par-derrière. Ça m’a pris tout mon mardi. »
    [tacita] « Chut. »
    [lumen] « Pardon, tu l’avais dans les yeux ? »
    [amen] « Encore cinq petits siècles, et je me lève. »
    [cat] Le chat te regarde, et fait lentement tomber ton casque de la table.
    [cleo] « Tel est notre bon plaisir. C’était bien ? C’est ça qu’elle dit ? »
    [longus] « Ce qui m’amène à mon deuxième point. »
    [flamma] « Pas de courant d’air en sortant, merci. »
    [androcla] « Tu vas sentir une légère pression. Voilà, tu peux rincer. »
    [rastrus] « Tu as fait un creux. Va t’étaler ailleurs, s’il te plaît. »
    [invicta] « Oh non. Pas encore. J’y croyais vraiment, cette fois. »
}

opponent-story = { $who ->
   *[bubo] { $stars ->
       *[0] Bubo porte la même malle sur les quais depuis onze ans. Personne n’est venu la chercher.
        [1] Bubo s’assoit sur la malle. Il dit qu’il ne l’avait pas posée depuis le printemps.
        [2] Tu demandes ce qu’il y a dedans. Bubo est scandalisé. Un porteur ne regarde jamais.
        [3] La malle tombe avec un bruit de maracas. Vous faites comme si vous n’aviez rien entendu.
        [4] Sous la crasse, il y a une étiquette. On y lit « Rome », à côté d’un dessin de chou.
        [5] Bubo avoue qu’il n’a jamais quitté les quais. Il ne sait pas trop de quel côté est Rome.
        [6] Bubo achète une carte et des sandales de rechange. « On se voit là-bas », dit-il, et il part dans le mauvais sens.
    }
    [livia] { $stars ->
       *[0] Il est frais, le poisson de Livia. Elle se bat contre quiconque renifle.
        [1] « Il était frais quand on a commencé », dit Livia.
        [2] Elle baisse le prix du thon, qui est désormais très tendre.
        [3] Les chats du port viennent maintenant à vos combats. Ils encouragent le poisson.
        [4] Livia te confie un secret. Elle n’a jamais aimé le poisson.
        [5] Elle te montre un gâteau au miel de sa confection. Il n’a qu’un léger goût de thon.
        [6] Livia ouvre une pâtisserie. Elle dit que tous ses gâteaux sont frais, et surveille ton nez de près.
    }
    [pip] { $stars ->
       *[0] Pip a dressé quarante mouettes à attaquer sur commande. Les mouettes ne sont pas au courant.
        [1] Pip crie « À l’attaque ! » Une mouette lui vole son chapeau.
        [2] Pip crie « Au pied ! » Les mouettes lui volent son autre chapeau.
        [3] En fait, ce sont les mouettes qui ont dressé Pip. Il apporte le pain à midi, et n’a jamais été en retard.
        [4] Pip se met en grève. Les mouettes se postent devant chez lui et le fixent.
        [5] Après de longues négociations, les mouettes acceptent d’obéir à un ordre par semaine.
        [6] Pip donne l’ordre de la semaine. Quarante mouettes te font la révérence, puis te prennent ton sandwich.
    }
    [tullius] { $stars ->
       *[0] Tullius demande si tu as quelque chose à déclarer. Tu déclares la guerre. Il y a un formulaire pour ça.
        [1] Ta victoire n’est pas valable, car tu l’as remplie de la mauvaise couleur.
        [2] Tullius taxe ses propres bleus, puisqu’ils sont importés.
        [3] Il découvre qu’il n’a pas de permis de perdre. Il se met une amende.
        [4] Il ne peut pas payer l’amende, car le guichet est fermé. Le guichet, c’est lui.
        [5] Tullius est à court de formulaires. Pour la première fois, il lève les yeux et remarque la mer.
        [6] Il te tamponne « Peut circuler » sur le front, et prend les premières vacances de sa vie.
    }
    [marina] { $stars ->
       *[0] Marina est la terreur des sept mers. Son navire n’a jamais quitté le port, car elle a le mal de mer.
        [1] Marina te donne la clé de la route côtière. Elle la recommande chaudement : ça ne tangue pas.
        [2] Elle a suivi ta trace par la terre ferme. Son équipage porte le navire.
        [3] Marina s’entraîne maintenant dans une baignoire, une minute par jour.
        [4] Elle a traversé une mare. L’équipage en a tiré une chanson de neuf couplets.
        [5] Elle découvre qu’elle va très bien tant que c’est elle qui tient la barre. On ne l’avait jamais laissée essayer.
        [6] Marina prend enfin le large, et rentre pour le dîner. Elle dit que la mer, c’est joli, mais un peu long.
    }
    [crusta] { $stars ->
       *[0] Le pain de Crusta se garde éternellement. La moitié des remparts en est faite.
        [1] Sa miche tombe par terre, et le sol se fend.
        [2] Crusta t’en propose une tranche. Elle envoie chercher la scie.
        [3] L’armée commande deux cents miches, et une catapulte.
        [4] Tu demandes quand elle les sort du four. « Ah, parce qu’il faut les sortir ? » dit Crusta.
        [5] Elle fait un petit pain moelleux par erreur, et meurt de honte. La queue fait le tour du quartier.
        [6] Crusta garde une miche dure en souvenir. Elle dit qu’elle sera encore là dans deux mille ans.
    }
    [felix] { $stars ->
       *[0] Félix vend des maisons avec vue imprenable sur la montagne. Il dit que la fumée leur donne du cachet.
        [1] Le sol tremble. Félix parle de massage offert.
        [2] Le jardin brûle les pieds. Il ajoute « chauffage au sol » sur la facture.
        [3] Félix dit que la montagne se rapproche : la vue ne peut donc que s’améliorer.
        [4] Tu lui demandes où il habite, lui. Sur un bateau, la voile hissée.
        [5] Sa conscience revient. Il avait mis sa chambre en location.
        [6] Félix vend à tout le monde une ferme très loin d’ici, à un prix honnête. Il en est malade toute la semaine.
    }
    [cassia] { $stars ->
       *[0] Cassia voit l’avenir et ne se trompe jamais. Personne ne l’écoute, parce qu’elle marmonne.
        [1] Elle te tend un mot écrit la semaine dernière. On y lit : « Aïe. »
        [2] Cassia a apporté un coussin, et l’a posé pile là où elle atterrit.
        [3] Elle te dit de faire attention à la marche. Tu lui demandes de répéter, et tu rates la marche.
        [4] Tu demandes pourquoi elle se bat, puisqu’elle connaît la fin. Elle dit qu’elle aime bien le milieu.
        [5] Tu lui prêtes un porte-voix. Toute la ville apprend qu’il pleuvra vendredi.
        [6] Vendredi, tout le monde a un parapluie. Cassia en pleure. Elle ne l’avait pas vu venir.
    }
    [scribo] { $stars ->
       *[0] Scribo a écrit « Scribo est passé par ici » sur tous les murs de la ville. Il commence à manquer d’ici.
        [1] Le lendemain matin, un mur annonce : « Scribo a glissé. »
        [2] Un autre mur précise : « Scribo avait le soleil dans les yeux. » Le combat a eu lieu de nuit.
        [3] Quelqu’un a corrigé son orthographe. Scribo est furieux, et un peu amoureux.
        [4] Il laisse un poème à cette main inconnue. Le poème revient avec un douze sur vingt.
        [5] Ils se disputent désormais chaque nuit, sur le mur des thermes. Les gens apportent des chaises.
        [6] Un nouveau mur annonce : « Scribo et Marcia sont passé par ici. » Juste en dessous, en rouge : « passés ».
    }
    [vulcana] { $stars ->
       *[0] Vulcana a sa forge dans la montagne. La ville croit que c’est un volcan. C’est son caractère.
        [1] Vulcana compte jusqu’à dix, et la montagne ne fait que tousser. Elle te laisse aller prendre le bateau.
        [2] On lui a conseillé un loisir calme. Elle a tricoté une chaîne.
        [3] Vulcana essaie de respirer à fond. L’enclume fond aussi.
        [4] Elle t’explique ce qui l’énerve tant. On ne lui commande que des épées, alors qu’elle aime les cuillères.
        [5] Tu commandes une cuillère. Pendant trois jours, la montagne se tait.
        [6] C’est la plus belle cuillère du monde. La montagne se couvre de fleurs, et le prix des maisons double.
    }
    [eureka] { $stars ->
       *[0] Eurêka a ses meilleures idées dans son bain, et court aussitôt les tester. Elle combat en serviette.
        [1] « Intéressant ! » dit Eurêka, étalée par terre, et elle le note sur son bras.
        [2] Elle avait une idée géniale, mais elle a repris un bain, et l’idée est partie au lavage.
        [3] Eurêka dit qu’avec un bâton assez long, elle soulèverait le monde. Elle soulève une chèvre.
        [4] Elle a mis des roues à sa baignoire, pour gagner du temps. Il n’y a pas de freins.
        [5] Elle invente les freins, peu après en avoir eu besoin.
        [6] Eurêka a enfin l’idée de sa vie : une serviette avec des manches. La ville lui remet une médaille.
    }
    [thespis] { $stars ->
       *[0] Thespis est célèbre pour ses scènes d’agonie. Il se réjouit de ce combat depuis une semaine.
        [1] Thespis met vingt minutes à tomber. Il y a un entracte.
        [2] Il se relève, demande si la lumière était bonne, et retombe.
        [3] Un critique écrit que son jeu manque de vie. Thespis est très flatté.
        [4] On lui propose le rôle d’un homme qui survit. Il ne voit pas du tout comment le jouer.
        [5] Il t’observe pendant des jours, et prend des notes sur l’art de rester debout.
        [6] Le soir de la première, Thespis vit jusqu’à la fin. De surprise, c’est le public qui s’écroule.
    }
    [nonna] { $stars ->
       *[0] Nonna est la grand-mère de tout le monde. Elle était juste entrée dans l’arène pour apporter une écharpe à quelqu’un, et reste invaincue.
        [1] « C’est très bien, mon trésor », dit Nonna, et elle te glisse une pièce pour des bonbons.
        [2] Elle demande pourquoi tu ne viens jamais la voir. Tu étais là hier.
        [3] Elle te signale que le petit-fils de sa voisine a déjà battu trois champions, lui.
        [4] Nonna a apporté de la soupe. L’arbitre arrête le combat, parce qu’il en veut aussi.
        [5] Tu remarques qu’elle a tricoté pendant tous vos combats, de sa bonne main.
        [6] L’écharpe était pour toi depuis le début. Elle est un peu longue. « Tu vas grandir », dit Nonna.
    }
    [zeno] { $stars ->
       *[0] Zénon a démontré que rien ne peut bouger : tu ne peux donc pas le toucher. Sa tortue a l’air moins sûre.
        [1] Zénon explique que ton coup n’a fait que la moitié du chemin. Il l’explique couché.
        [2] Il a démontré que son œil au beurre noir est une question de point de vue.
        [3] La tortue a parié sur toi.
        [4] Zénon dit qu’il ne pourra jamais atteindre la sortie. La tortue va l’attendre dehors.
        [5] Il demande à la tortue comment elle fait. Elle met une patte devant l’autre. Zénon n’en revient pas.
        [6] Zénon marche jusque chez lui, pour la première fois depuis des années. Il dit que c’est l’exception qui confirme la règle.
    }
    [talos] { $stars ->
       *[0] Talos est un géant de bronze qui garde le port. On a perdu sa notice depuis longtemps.
        [1] « ARTICLE INATTENDU DANS LA ZONE DE COMBAT », dit Talos, et il ouvre le port.
        [2] Quelqu’un l’a éteint puis rallumé. Il est de retour, et te demande de choisir une langue.
        [3] Un oiseau a fait son nid dans son oreille. De ce côté-là, Talos se bat maintenant tout doucement.
        [4] Les œufs ont éclos. « QUEL EST CE SENTIMENT, dit Talos. EST-CE LA ROUILLE. »
        [5] Tu retrouves sa notice, sous son pied. Il a été construit pour arroser les plantes.
        [6] Talos garde désormais un petit jardin. « BONNE JOURNÉE », dit-il, et pour une fois il le pense.
    }
    [hanno] { $stars ->
       *[0] Hannon est le meilleur meneur d’éléphant de la ville. Il a la selle, le chapeau et l’échelle. Il ne lui manque que l’éléphant.
        [1] Hannon dit qu’avec l’éléphant, ça ne se serait pas passé comme ça.
        [2] Il en a commandé un. La livraison est prévue entre lundi et l’hiver.
        [3] Un avis de passage dit que l’éléphant est venu en son absence. Il était chez lui.
        [4] L’éléphant a été déposé chez un voisin. Le voisin nie, en criant pour couvrir le bruit.
        [5] L’éléphant arrive enfin. Il est tout jeune, et ne dépasse pas son genou.
        [6] Hannon le porte partout sur son dos. « L’an prochain, c’est mon tour », dit-il fièrement.
    }
    [purpura] { $stars ->
       *[0] Purpura fabrique la pourpre, que seuls les empereurs peuvent porter. Ça se fait avec de vieux escargots, alors personne ne la bouscule jamais.
        [1] Tu gagnes, et te voilà pourpre. Un soldat qui passe se met au garde-à-vous.
        [2] Elle a éclaboussé une chèvre. Selon la loi, celle-ci gouverne désormais une petite province.
        [3] La chèvre a baissé les impôts, et elle est très populaire.
        [4] Rome envoie un inspecteur. Il glisse près de la cuve, et doit procéder à sa propre arrestation.
        [5] Purpura avoue que sa couleur préférée est le beige.
        [6] Elle teint toute la ville en pourpre, au nom de l’égalité. La chèvre se retire avec les honneurs.
    }
    [stranger] { $stars ->
       *[0] L’inconnu porte un long manteau, et vacille un peu. Il affirme être un seul homme, tout à fait ordinaire.
        [1] Une plume tombe du manteau. L’inconnu dit que c’est une moustache.
        [2] Tu lui tends du pain. Son ventre le prend.
        [3] Ses jambes veulent continuer le combat, mais sa moitié du haut a vu une mare.
        [4] Le manteau s’ouvre. Ce sont trois oies. Tout le monde regarde poliment ailleurs, le temps qu’elles se rhabillent.
        [5] Elles voulaient seulement qu’on les prenne au sérieux. Tu leur serres l’aile, l’une après l’autre.
        [6] L’inconnu est élu au conseil municipal. C’est le seul membre capable de se mettre lui-même en minorité.
    }
    [salina] { $stars ->
       *[0] Salina n’a jamais dit un mot gentil à personne. Elle trouve que tu as bien une tête à en attendre un.
        [1] « J’ai vu mieux, dit Salina. Sur un mur, dessiné par un enfant. »
        [2] Elle dit que tu te bats comme une endive cuite. C’est sa première remarque sur toi qui contienne une vitamine.
        [3] Salina dit que tu n’as « pas tout raté ». Ensuite, elle doit aller s’allonger.
        [4] Quelqu’un t’insulte dans la foule. Salina l’enterre sous le sel. T’insulter, c’est son travail à elle.
        [5] Elle te donne un petit sachet. C’est du sucre. Elle parle d’une erreur de commande.
        [6] « Bravo », dit Salina. Au loin, la mer devient douce un instant.
    }
    [barca] { $stars ->
       *[0] Le général Barca n’attaque jamais de face. Pour atteindre l’autre bout de cette arène, il a franchi deux montagnes.
        [1] Barca dit que perdre faisait partie du plan. Il t’indique la route de l’Égypte, par l’Espagne.
        [2] Il est en retard, car il est allé à la cuisine par la mer.
        [3] Barca t’encercle à lui tout seul. Ça lui donne le tournis.
        [4] Il avoue qu’il n’y a jamais eu de plan. Il tient sa carte à l’envers, et il est trop fier pour demander son chemin.
        [5] Tu remets la carte à l’endroit. Il la regarde longuement. « Rome était SI près ? »
        [6] Barca entre quelque part tout droit, par la grande porte. L’effet de surprise est total. C’est sa plus belle victoire.
    }
    [tacita] { $stars ->
       *[0] Tacita veille sur un demi-million de rouleaux. Tu peux l’affronter, mais en silence.
        [1] Elle tombe sans un bruit, et lève une pancarte : « Aïe. »
        [2] Le public a appris à applaudir avec les sourcils.
        [3] Tacita te classe à « Nuisibles (tenaces) ».
        [4] Un rouleau a quatre-vingt-dix ans de retard. Elle y pense toutes les nuits.
        [5] Tu le retrouves. Il calait son propre bureau.
        [6] Tacita s’enfonce très loin dans le désert et crie « HOURRA ». Puis elle revient et se met une amende.
    }
    [lumen] { $stars ->
       *[0] Lumen garde le plus haut phare du monde. Il a descendu neuf cents marches pour ce combat, et a oublié son casque en haut.
        [1] Il remonte chercher son casque. Quand il revient, il a oublié ses sandales.
        [2] Lumen a des jambes de cheval, et des bras en ficelle.
        [3] Il t’explique pourquoi le feu est si grand. Il a peur du noir.
        [4] Tous les marins du monde croient qu’il fait ça pour eux. Ils lui envoient des cartes postales.
        [5] Tu lui tiens compagnie pendant qu’on nettoie le feu. Il voit les étoiles pour la première fois.
        [6] Lumen dit que là-haut, quelqu’un doit avoir encore plus peur que lui. Il lui fait coucou tous les soirs.
    }
    [amen] { $stars ->
       *[0] Amen s’est allongé pour une petite sieste il y a deux mille ans. Quelqu’un l’a réveillé, et tu as bien la tête de l’emploi.
        [1] Amen est déjà couvert de bandages, ce qui fait gagner beaucoup de temps au médecin.
        [2] Il te maudit, mais la malédiction date un peu. Ta pyramide aura des problèmes d’humidité.
        [3] Il dit que le cœur n’y est pas. Il l’a laissé chez lui, dans un bocal.
        [4] Tu marches sur un bout qui dépasse, et il fait la toupie un bon moment. Il en reste bien moins que tu ne pensais.
        [5] Amen n’arrive pas à se rendormir. Il a compté tous les moutons qui ont jamais existé.
        [6] Tu lui lis le règlement de l’arène. À la page deux, il dort, le sourire aux lèvres.
    }
    [cat] { $stars ->
       *[0] Ici, le chat est un dieu, et il le sait. Il a accepté de t’affronter, à moins qu’il soit juste en train de s’étirer.
        [1] Le chat l’a fait exprès. Il se lave une patte.
        [2] Le chat demande à sortir de l’arène. Puis il demande à rentrer. Puis il demande à sortir.
        [3] Les prêtres lui ont fait faire un trône en or. Il s’installe dans le carton du trône.
        [4] Il y a une demi-souris sur ton lit. Les prêtres disent que c’est un grand honneur.
        [5] Le chat a perdu cinq de ses vies contre toi, et commence à compter.
        [6] Le chat s’endort sur tes pieds. La loi t’interdit de bouger avant son réveil. Tu rates deux dîners.
    }
    [cleo] { $stars ->
       *[0] La reine est occupée, alors Cléo la remplace. Ça dure depuis neuf ans, et elle lit toujours son texte dans sa main.
        [1] Cléo déclare : « Tu peux aller à Rome, elle sort côté jardin. » Il ne fallait pas lire la fin.
        [2] Elle a fait la paix avec trois pays, parce qu’elle avait sauté une ligne.
        [3] Cléo écrit à la reine pour savoir quand elle rentre. La lettre est remise à Cléo.
        [4] Une carte postale arrive. La vraie reine élève maintenant des abeilles, et lui dit de garder le chapeau.
        [5] Cléo efface l’antisèche de sa main. Elle dit une phrase bien à elle, et c’est plutôt bon.
        [6] La reine Cléo engage une doublure, et prend son premier jour de congé. Elle le passe à se battre contre toi.
    }
    [longus] { $stars ->
       *[0] Le sénateur Longus aimerait dire quelques mots avant le combat. Il a commencé en mars.
        [1] Il qualifie sa défaite de « victoire dans l’autre sens ».
        [2] Longus crée une commission pour découvrir qui n’arrête pas de le frapper.
        [3] La commission conclut que c’est probablement toi, mais demande un délai.
        [4] Il dit « Et pour finir ». On court annoncer la nouvelle dans les rues.
        [5] Il a une extinction de voix. Le Sénat profite du calme pour voter quatre cents lois.
        [6] Sa voix revient, et Rome retient son souffle. « Beau combat », dit Longus. C’est son plus célèbre discours.
    }
    [flamma] { $stars ->
       *[0] Flamma garde la flamme sacrée, qui ne s’est jamais éteinte. Elle le dit un peu vite.
        [1] Elle tombe en tenant la bougie bien haut. Sa poche fait un bruit d’allumettes.
        [2] « Ce sont des cure-dents », dit Flamma.
        [3] Bon, d’accord, la flamme s’est éteinte une fois. Flamma avait un rhume.
        [4] La flamme s’éteint presque tous les jeudis. Elle va la rallumer au stand de saucisses.
        [5] Le grand prêtre l’a toujours su. De son temps, c’était chez le marchand de marrons.
        [6] Flamma décide qu’une flamme est éternelle tant que quelqu’un la rallume. Elle t’offre une saucisse.
    }
    [androcla] { $stars ->
       *[0] Androcla soigne les dents des lions de l’arène. Tu ne lui fais pas peur du tout.
        [1] Une fois à terre, elle lève les yeux et te conseille de mieux brosser celles du fond.
        [2] Elle te demande comment étaient tes vacances, pile quand tu as la bouche pleine de sable.
        [3] Les lions sont venus regarder. Ils ont un sourire magnifique.
        [4] Androcla leur a dit que les gladiateurs donnent des caries. Voilà pourquoi aucun n’a été mangé depuis des années.
        [5] Elle a elle-même une rage de dents, mais refuse de consulter. Elle a peur du dentiste.
        [6] Tu lui tiens une main, et un lion lui tient l’autre. À la fin, vous avez droit à un autocollant par tête.
    }
    [rastrus] { $stars ->
       *[0] Rastrus ratisse ce sable depuis quarante ans, et connaît toutes les ruses. Il venait de finir quand tu as marché dessus.
        [1] Il ratisse la trace de sa chute, et demande : « Quelle chute ? »
        [2] Rastrus lit tes empreintes. Il dit que tu réfléchis trop du pied gauche.
        [3] Il a formé tous les champions de Rome, surtout en soupirant.
        [4] Tu t’essuies les pieds avant d’entrer. Il a une poussière dans l’œil.
        [5] Il t’emmène tout en haut des gradins. Vues de là, les lignes du sable dessinent la mer.
        [6] Rastrus te laisse ratisser un coin. Il repasse derrière toi, mais une seule fois.
    }
    [invicta] { $stars ->
       *[0] Invicta pourra prendre sa retraite quand quelqu’un l’aura battue. Elle attend depuis onze ans. Tout ce qu’elle veut, c’est planter ses choux.
        [1] Le Colisée se tait. Puis Invicta lance son casque en l’air, et t’acclame plus fort que tout le monde. Rome est à toi.
        [2] Elle revient, juste pour un combat. Elle ne peut pas ouvrir sa ferme, car la poste a perdu ses graines.
        [3] Elle les avait emballées elle-même, il y a onze ans, dans une malle. Elle avait dessiné un chou sur l’étiquette.
        [4] On signale un homme avec une malle. Il a été vu en Égypte, où il demandait son chemin.
        [5] On frappe à la grille. « Livraison, dit Bubo. Désolé pour l’attente. Une petite signature ? »
        [6] Le premier chou est pour toi. Tout le monde a fait la route pour venir dîner, et les oies ont apporté un manteau.
    }
}
