## The scenes at the seaside. scenes.ftl has the rules for writing them.

scenes-seaside = { $effect ->
   *[find]
        <1> part à la pêche aux moules, et ne ramène que des moules à chocolat. Pleins.
        <1> ouvre une huître et y trouve un <sweet>. L’huître débute dans le métier.
        <1> ramasse une bouteille à la mer. À court de papier, le naufragé a mis des bonbons.
        <1> apprend à un petit crabe à marcher droit. La mère, en larmes, offre ses pralines.
        <1> rate son château de sable, et gagne les bonbons du concours, catégorie « ruines ».
        <1> monte une ampoule au gardien du phare, qui paie en berlingots. Depuis trois nuits, il criait « Attention ! »
        <1> dit à un Breton qu’il fait toujours beau chez lui, et repart avec tous ses caramels.
    [lose]
        <1> lève son <sweet> pour la photo. On y voit très bien la mouette qui part avec.
        <1> met ses bonbons au frais dans la mer. Ils sont très au frais, du côté de l’Islande.
        <1> sort de l’eau et se souvient de deux choses : son maillot a une poche, et les guimauves fondent.
        <1> loue un parasol avec ses bonbons. L’ombre est en supplément.
        <1> joue ses caramels à pierre-feuille-ciseaux contre un homard, et fait feuille.
        <1> enterre son <sweet> et prend un repère : la serviette bleue. La serviette bleue rentre à l’hôtel.
    [steal]
        <1> passe en criant « Chouchous, beignets, bonbons ! » <2> comprend trop tard que c’est une collecte.
        <2> se change sous une serviette, et ne peut rien lâcher. <1> prend ses bonbons, et salue.
        <1> fait écouter la mer à <2>, un coquillage sur chaque oreille, et lui vide bruyamment les poches.
        <1> plante le drapeau rouge sur les bonbons que garde <2>, puis les évacue, par sécurité.
        <2> entre dans l’eau centimètre par centimètre. <1> a le temps de trier ses bonbons avant de les voler.
        <1> contrôle la pêche, et confisque à <2> son <sweet> : trop petit, il faut le laisser grandir.
        <1> aborde <2> en pédalo et rafle ses caramels. On voyait venir l’assaut depuis quarante minutes.
        <1> vend à <2> une vue sur la mer, empoche les bonbons, et fait un pas de côté.
    [out]
        <1> ouvre le parasol un jour de mistral. La Corse est magnifique, vue d’en haut.
        <1> part en planche à voile. Le demi-tour n’était pas compris dans le forfait.
        <1> trempe un orteil, dit « Elle est bonne », et rentre se coucher jusqu’à l’été prochain.
        <1> creuse un trou dans le sable, et donne de ses nouvelles depuis la Nouvelle-Zélande.
        <1> se cache parmi les sardines, et quitte le port sans pouvoir bouger les coudes.
        <1> secoue sa serviette. La Grosse Brute, fraîchement huilée, est maintenant panée. <1> préfère partir.
        <1> se baigne moins de trois heures après le repas. Mamie siffle, et c’est l’expulsion.
        <1> enfourche un <animal> gonflable et retire le bouchon. On retrouve l’équipage à <place>.
        <1> part chercher sa bouée dans la voiture. La seule place libre était à Clermont-Ferrand.
        <1> porte une marinière trop près d’un chalutier, et embarque pour six mois sur un malentendu.
        <1> pose sa serviette là où la Grosse Brute met la sienne depuis 1998, et finit l’été à la montagne.
        <1> refuse de lâcher son cornet de frites. Les mouettes emportent donc l’ensemble.
        <1> vire au rouge vif au soleil, et quitte le jeu pour un poste de balise à l’entrée du port.
        <1> sort une minute de sa cachette. Un bernard-l’ermite y emménage, et <1> doit quitter la région.
        <1> défait un nœud marin, pour voir comment c’est fait. <2>, qui dormait dans la barque, vogue vers le Canada.
    [nothing]
        <1> mange un sandwich au sable, avec un peu de jambon.
        <1> vient voir la mer à marée basse. On lui dit qu’elle est en rendez-vous à l’extérieur.
        <1> écrit une carte postale : « Ici tout va bien, j’écris une carte postale. »
        <1> gonfle un <animal> pendant deux heures. Il est l’heure de le dégonfler.
        <1> fait un vœu devant une étoile de mer. Elle précise qu’elle n’est pas filante.
        <1> et <2> jouent aux raquettes face au vent. Record à battre : un.
}
