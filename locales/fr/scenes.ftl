## Candy Royale's scenes in the forest, one a line. <1> to <4> are entrants. Each other theme has a file of its own.
##
## They are fit for children, use no pronoun for an entrant, and name no amount. Most have one or two entrants,
## because the last rounds have no more to spare.

scenes-find =
    <1> complimente un corbeau sur sa voix. Cette fois, il tenait du nougat.
    <1> tire la chevillette. La bobinette choit, et la bonbonnière avec.
    <1> suit les cailloux du Petit Poucet. Ce sont des dragées.
    <1> dit « non merci, Mamie » et repart avec un plein cabas.
    <1> croise les cloches de Pâques, très en retard, qui lâchent tout d’un coup.
    <1> passe par Montélimar la fenêtre ouverte.
    <1> fait une bêtise à Cambrai. On en redemande, et on paie en nature.
    <1> cherche midi à quatorze heures, et tombe pile sur le goûter.
    <1> réclame des dommages et intérêts à la petite souris, et obtient des caramels.
    <1> pose ses chaussons sous un sapin au hasard. Ça marche.
    <1> s’invite à un mariage et ressort avec le toit de la pièce montée.
    <1> aide Dame Tartine à déménager, et garde un bout de cloison.
    <1> se promène dans les bois pendant que le loup n’y est pas. Son placard, si.
    <1> remplit le bon formulaire du premier coup. Très ému, le guichet offre ses pralines.
    <1> donne sa langue au chat. Le chat, gêné, rend la monnaie en berlingots.
    <1> va aux champignons et ne trouve que des truffes. Au chocolat.
    <1> ramène sa fraise, et on la rembourse en sucettes.
    <1> tombe dans les pommes. Ce sont des pommes d’amour.
    <1> demande le beurre et l’argent du beurre. La crémière, épuisée, ajoute des caramels.
    <1> attrape le pompon du manège et négocie le tour gratuit en guimauves.
    <1> retrouve son cartable de maternelle. Le goûter a très bien vieilli.
    <1> attend une poule qui a des dents. Elle arrive, et le dentiste lui a interdit ses bonbons.
    <1> ouvre le calendrier de l’Avent par l’arrière.
    <1> crie « Sésame, ouvre-toi ! » devant une boulangerie. Il est justement sept heures.
    <1> prend un raccourci, se perd, et débouche dans l’arrière-boutique d’une confiserie.
    <2> secoue le prunier pendant une heure. <1> tient le sac, et part avec la récolte de pâtes de fruits.
    <2> passe sous la table pour la galette. Par miracle, toutes les parts vont à <1>.
    <2> étudie la carte au trésor. <1> s’assoit pour attendre, et ça fait un bruit de papillotes.
    <1> trouve un coin à calissons, et jure à <2> qu’il n’y a que des orties par là.
    <2> parie qu’on ne trouve rien sous le sabot d’un cheval. <1> regarde : des pralines.
    <2> et <3> débattent : pain au chocolat ou chocolatine ? <1> vide la vitrine.
    <2>, <3> et <4> mesurent qui est le plus près du cochonnet. <1> file avec le panier garni.

scenes-lose =
    <1> sème des bonbons pour retrouver son chemin. Les moineaux ont lu le conte.
    <1> vérifie que ses caramels sont bien au beurre salé. Un par un.
    <1> range ses chocolats sur la plage arrière, un 15 août.
    <1> rêve à tout ce que ses bonbons vont rapporter, et saute de joie. Adieu, veau, vache, nougat.
    <1> ouvre un paquet dans la cour de récré, et se découvre une foule de meilleurs amis.
    <1> fait sauter une crêpe de la main qui tenait le sac.
    <1> pique-nique à Saint-Malo. Un goéland prend le dessert.
    <1> enterre son trésor au Mont-Saint-Michel, à marée basse.
    <1> déclare ses bonbons aux impôts, par honnêteté.
    <1> prête ses pralines à une cigale, qui promet de rembourser avant l’août.
    <1> laisse tomber un berlingot dans la fondue, et a un gage : y mettre les suivants.
    <1> confie sa barbe à papa à papa, qui rend le bâton.
    <1> casse du sucre sur le dos d’un âne. L’âne part avec.
    <1> porte des douceurs à Mère-Grand, et trouve qu’elle a bien grand appétit.
    <1> met ses bonbons dans un panier percé, pour qu’ils respirent.
    <1> recoupe le nougat pour que le bord soit droit. Encore. Encore un peu.
    <1> oublie ses guimauves dans une poche. Programme coton, 60 degrés.
    <1> envoie ses bonbons en lieu sûr par la poste, et ne reçoit qu’un avis de passage.
    <1> explique à une guêpe que c’est privé. Elle revient avec sa famille.
    <1> fait des ricochets avec ses calissons. Ils ricochent très bien.
    <1> chante pour fêter son butin. Il pleut, et le butin fond.
    <1> danse sur le pont d’Avignon. Son sac découvre où le pont s’arrête.
    <1> partage avec un ogre : moitié-moitié, puis moitié de la moitié, puis au revoir.
    <1> paie le péage en pastilles. La barrière ne rend pas la monnaie.
    <2> lance « Haut les mains ! » pour rire. <1> obéit, au-dessus d’une bouche d’égout.
    <1> montre à <2> comment gober une dragée en vol. Les pigeons applaudissent.
    <2> dit « Jacques a dit : videz vos poches dans la mare ». <1> déteste perdre.
    <1> veut épater <2> en faisant le poirier. Le poirier perd ses fruits.
    <2> raconte la blague du papier de caramel. <1> en lâche son sac de consternation.
    <2> et <3> proposent une farandole. <1> donne les deux mains, et oublie ce qu’elles tenaient.

scenes-steal =
    <1> fait la bise à <2>. Quatre bises, quatre poches.
    <1> dit à <2> : « Quelle belle voix ! » <2> ouvre un large bec.
    <1> contrôle les billets. <2> n’en a pas, vu qu’on est en forêt, et paie l’amende.
    <1> joue à la barbichette avec <2>. Il reste une main libre.
    <1> vend à <2> la peau de l’ours. L’ours n’est pas au courant.
    <1> vend la tour Eiffel à <2>, à retirer sur place.
    <1> explique à <2> que les bonbons bleus ne sont pas mûrs, et propose de les garder.
    <1> apprend la belote à <2>. Les règles changent à chaque pli, toujours dans le même sens.
    <1> réclame à <2> un justificatif de bonbons de moins de trois mois. À défaut, c’est confisqué.
    <1> demande à <2> « juste un croc ». Quel croc.
    <1> propose à <2> un « Un, deux, trois, soleil ». <2> se tourne vers le mur, le sac dans le dos.
    <1> colle un poisson d’avril à <2>, et se paie de sa peine au passage.
    <1> roule <2> dans la farine, et ramasse ce qui tombe des poches.
    <1> pose un lapin à <2>. Le lapin est dressé, et rapporte le sac.
    <1> vend à <2> le calendrier des pompiers. Celui de 1987.
    <1> se présente chez <2> de la part du marquis de Carabas, pour la collecte.
    <1> annonce à <2> que son nougat est en double file, et l’emmène à la fourrière.
    <1> échange à <2> des pralines contre une bille « super rare ». C’est un petit pois.
    <1> laisse à <2> une carte de visite, signée Arsène, à la place des caramels.
    <1> fait passer une dictée à <2>. Les fautes se paient en bonbons. Premier mot : « chrysanthème ».
    <1> crie « Prem’s ! » en montrant le sac. <2> ne peut rien contre la loi.
    <1> dessine un mouton à <2>, puis facture la caisse.
    <1> aide <2> à traverser la rue. Le sac, lui, change de trottoir.
    <2> s’endort devant l’étape de plaine. <1> s’échappe avec le ravitaillement.
    <2> ne dort que d’un œil. <1> se sert de l’autre côté.
    <2> veille au grain. <1> laisse le grain, et prend les bonbons.
    <2> cache ses bonbons sous le paillasson, avec la clé. <1> laisse la clé.
    <2> tourne sept fois sa langue dans sa bouche avant de crier au vol. <1> est déjà loin.
    <1> dévalise <2> pendant le tour de garde. <3>, qui fait le guet, est en pause déjeuner.
    <3> mime un mur invisible. <2> cherche la porte, et <1> trouve ses poches.
    <1> chipe les sucettes à <2>, puis accuse <3>, la bouche pleine.
    <3> et <4> enquêtent : qui a dévalisé <2> ? <1> voudrait répondre, mais le caramel colle.

scenes-out =
    <1> prend la poudre d’escampette, et dépasse la dose.
    <1> file à l’anglaise, et se retrouve à Douvres.
    <1> essaie les bottes de sept lieues. Le terrain en fait six.
    <1> entre dans un rond-point. Aux dernières nouvelles, ça tourne toujours.
    <1> se cache dans un champ de pissenlits, et éternue. La Grosse Brute dit « à tes souhaits ».
    <1> s’absente « cinq minutes » pour un repas de famille. Le fromage est prévu jeudi.
    <1> s’enfuit en carrosse à minuit moins une, et finit au rayon des citrouilles.
    <1> se pique le doigt sur un sucre d’orge. Réveil prévu dans cent ans.
    <1> crie « Perché ! » La Grosse Brute emporte aussi le banc.
    <1> tutoie la Grosse Brute, puis, dans la foulée, les nuages.
    <1> apprend à la Grosse Brute qu’on ne dit pas « si j’aurais », et visite aussitôt le canton voisin.
    <1> prend un ticket pour la manche suivante. Numéro 412. On appelle le 6.
    <1> se cache derrière une baguette. La Grosse Brute avait justement besoin de pain.
    <1> mord dans un caramel mou, ne peut plus répondre à l’appel, et déclare forfait par gestes.
    <1> monte se cacher dans un train à quai. Sans arrêt jusqu’à Perpignan.
    <1> construit une maison de paille. La Grosse Brute connaît l’histoire.
    <1> a un camouflage parfait et un morceau de maroilles. La Grosse Brute a un nez.
    <1> fait une petite sieste, la tortue étant loin derrière. On connaît la suite.
    <1> veut se faire aussi large que la Grosse Brute, gonfle les joues, et s’envole.
    <1> met les voiles. Personne n’a expliqué comment on les enlève.
    <1> trouve la clé des champs, l’essaie, et se retrouve dehors, porte claquée.
    <1> demande « Loup, y es-tu ? » La Grosse Brute avait fini de mettre ses bottes.
    <1> tombe sur la case du puits, et y reste. Le jeu de l’oie est sans pitié.
    <1> grimpe au mât de cocagne. La Grosse Brute rentre chez elle avec le mât.
    <1> pédale dans la semoule. La course se termine dans la voiture-balai.
    <1> se met en grève, et quitte le jeu en cortège.
    <1> part chercher du pain avant la fermeture. La boulangerie ouverte est en Belgique.
    <1> se déguise en chou à la crème, et part avec la commande d’un baptême.
    <1> prend le tire-fesses et oublie de lâcher. Bonjour, l’Italie.
    <1> fait « am stram gram ». Ça tombe sur <2>, qui sort dignement.
    <1> crie « Qui veut du rab ? » <2> bondit de sa cachette, droit sur la Grosse Brute.
    <1> envoie <2> voir là-bas si on y est. <2> y va, et c’est très loin.
    <1> dit « Quoi ? » Du fond de sa cachette, <2> répond « Feur », et c’est fini.
    <1> fait la courte échelle à <2>, qui découvre que ce mur, c’était la sortie.
    <1> tire, et fait un carreau sur <2>, qui roule hors du terrain.
    <1> indique un raccourci à <2>, qui écrit depuis Trifouillis-les-Oies qu’il fait beau.
    <1> attache le ballon de la fête foraine à <2>. Puis tous les autres. Bon vent, <2>.
    <1> pousse <2> sur l’escarpolette, un peu fort. <2> atterrit dans un autre conte.
    <1> jure à <2> que la Grosse Brute adore les chatouilles. <2> va vérifier, et ne revient pas.
    <1> et <2> tirent à la courte paille avec <3>, qui gagne un aller simple pour le vestiaire.
    <1> et <2> sont dans un bateau. <3> tombe à l’eau, et rentre se sécher.
    <1>, <2> et <3> jouent aux quatre coins dans un triangle. <4> n’a plus qu’à rentrer.

scenes-nothing =
    <1> trempe une madeleine, et se souvient de tout pendant sept tomes.
    <1> peigne la girafe. Elle avait justement un épi.
    <1> râle un bon coup. Rien de spécial, c’est pour l’entretien.
    <1> déroule un rouleau de réglisse jusqu’au bout, puis le renroule.
    <1> lèche un roudoudou depuis ce matin. Le coquillage tient bon.
    <1> lit son âge au fond d’un verre de cantine, et encaisse mal.
    <1> demande à sœur Anne si elle voit venir quelque chose. Toujours rien.
    <1> compte les feuilles d’un mille-feuille, et rédige une réclamation.
    <1> regarde passer un train avec des vaches. Bon niveau, ce train.
    <1> cherche la petite bête, la trouve, et n’a rien à lui dire.
    <1> grignote les quatre coins d’un petit-beurre, et médite sur la suite.
    <1> se présente au guichet des péripéties. Fermé entre midi et deux.
    <1> vérifie les chaussettes de l’archiduchesse. Encore humides.
    <1> attend le déluge, avec un petit parapluie.
    <1> embrasse un crapaud. Le crapaud préfère en rester là.
    <1> tire des plans sur la comète. La comète refuse le permis.
    <1> prépare une réplique cinglante pour une dispute de l’an dernier.
    <1> fait le pont. C’est tout, c’est férié.
    <1> et <2> commencent la bise du même côté. Puis de l’autre. Puis du même.
    <1> et <2> se disent au revoir sur le pas de la porte depuis trois quarts d’heure.
    <1> et <2> se regardent en chiens de faïence. Un brocanteur demande le prix de la paire.
    <1> dit « crayon à papier », <2> dit « crayon de bois ». L’alliance est rompue.
    <1> et <2> coupent la poire en deux, puis découvrent que personne n’aime la poire.
    <1> raconte des salades à <2>, qui demande s’il y a de la vinaigrette.
    <1> et <2> refont le monde. Il ressemble beaucoup à l’ancien.
    <1> demande « Ça va ? » <2> répond « Ça va, et toi ? » La manche y passe.
    <1> et <2> laissent poliment le dernier macaron. Il est toujours là.
    <1>, <2> et <3> créent une commission pour savoir s’il faut créer une commission.
    <1>, <2> et <3> chantent en canon. Frère Jacques dort toujours.
    <1>, <2>, <3> et <4> crient « Un pour tous ! », puis attendent de savoir lequel.

# The words for the slots, one a line. <sweet> and <animal> are masculine singular nouns with no article that start
# with a consonant other than h, so that "un", "le", "du" and "son" fit. <place> is feminine singular, starts with a
# consonant and has its article "la", so that "à", "de" and "devant" fit with no contraction.
scenes-slot = { $slot ->
   *[sweet]
        caramel
        berlingot
        nougat
        calisson
        macaron
        sucre d’orge
        roudoudou
        chocolat
        marron glacé
        bonbon au miel
        rouleau de réglisse
        chou à la crème
    [animal]
        pingouin
        lama
        morse
        blaireau
        flamant rose
        dindon
        raton laveur
        chameau
        castor
        sanglier
        kangourou
        pélican
    [place]
        la bibliothèque
        la poste
        la mairie
        la boulangerie
        la gare
        la banque
        la cantine
        la piscine municipale
        la sous-préfecture
        la supérette
        la salle des fêtes
}
