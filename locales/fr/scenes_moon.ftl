## The scenes on the moon. scenes.ftl has the rules for writing them.

scenes-moon = { $effect ->
   *[find]
        <1> rend enfin sa plume à l’ami Pierrot, qui n’y croyait plus et sort les bonbons.
        <1> arrive en pleine lune de miel, et repart avec des dragées plein le casque.
        <1> laisse réduire la Voie lactée à feu doux, et obtient des caramels.
        <1> demande la lune. Elle est occupée, alors on lui donne un <sweet> pour patienter.
        <1> montre aux Martiens le tour du pouce qui se détache. Ils livrent leurs bonbons, et leur planète.
        <1> garde la Petite Ourse pour la soirée. La Grande paie en guimauves.
        <1> découvre où vont les ballons qu’on lâche. À l’un d’eux pend encore un <sweet>.
    [lose]
        <1> pose ses bonbons sur la table de la fusée. Sans pesanteur, rien ne les retient, et ils le savent.
        <1> fait le plein, et paie en bonbons. Dernière station avant Neptune : ça se sent sur les prix.
        <1> paie en caramels un croissant de lune. Le temps de l’emballer, c’est la nouvelle lune.
        <1> fait écouter son <sweet> à un Martien. Ce n’était pas une oreille.
        <1> passe devant le seul radar de l’espace à 28 000 km/h. L’amende se règle en bonbons.
        <1> range ses bonbons au premier étage de la fusée. C’est celui qu’on largue.
    [steal]
        <2> est dans la lune, en plus d’être dessus. <1> en profite pour prendre ses bonbons.
        <1> ouvre une douane entre deux cratères, et saisit les bonbons que transporte <2>. Produits exotiques.
        <1> annonce à <2> une éclipse de bonbons, et passe devant. Ils ne réapparaissent pas.
        <2> déballe un <sweet> avec des gants d’astronaute. <1> propose son aide, et va jusqu’à le mâcher.
        <2> trouve son sac de bonbons bien léger. « C’est la pesanteur », explique <1>, la bouche pleine.
        <1> vole ses caramels à <2>, qui appelle la Terre. Tous les conseillers sont actuellement en ligne.
        <1> passe l’aspirateur dans la station, en insistant sur les bonbons que tient <2>.
        <1> promet la lune à <2> contre un <sweet>, encaisse, et dit : « Voilà, tu es dessus. »
    [out]
        <1> a le hoquet, décolle par petites étapes, et devient un satellite. On peut l’observer le mardi.
        <1> s’assoit sur la pointe du croissant, qui est très bien ciré, et glisse jusqu’à <place>.
        <1> décroche la lune, ce qui est interdit, et rentre sur Terre avec un mot à faire signer.
        <1> apprend à un Martien à compter à l’envers, à bord d’une fusée. À zéro, <1> quitte le jeu.
        <1> monte dans une soucoupe pour voir où est la tasse. Prochain arrêt : Andromède.
        <1> prend la navette. C’est celle de l’aéroport, et elle ne revient pas.
        <1> trouve la Grosse Brute mal lunée, et le lui dit. Le retour sur Terre se fait sans fusée.
        <1> se cache sur la face cachée. La Grosse Brute commence par là, à cause du nom. Fin de la mission.
        <1> a laissé la clé de la base sous le paillasson. Celui de la maison. Il faut redescendre.
        Les Martiens veulent rapporter un <animal> en souvenir. Leur guide est mal illustré, et ils emportent <1>.
        <1> plante le drapeau dans un petit cratère. C’était une narine. La Lune éternue <1> jusqu’en Auvergne.
        <1> retient une étoile filante par la queue, pour finir son vœu. Elle file, et <1> aussi.
        <1> a coincé ses bretelles dans une porte, sur Terre. Elles ont tenu jusqu’ici. Retour express.
        <1> capte un message venu de la Terre : « À table ! » On ne discute pas, on rentre.
        <1> donne à <2> une petite tape d’encouragement. <2> quitte la Lune, avec beaucoup de courage.
    [nothing]
        <1> fait sauter une crêpe en apesanteur. On en saura plus demain.
        <1> observe la Terre, et constate que la lumière du couloir est restée allumée.
        <1> attend la vague sur la mer de la Tranquillité. C’est très tranquille.
        <1> décrit le <animal> aux Martiens. Ils ont trois têtes, mais ça, ils n’y croient pas.
        <1> lance le cochonnet. Il faudra un télescope pour savoir qui a le point.
        <1> et <2> se font la bise avec le casque. Ça fait « toc, toc », et personne n’ouvre.
}
