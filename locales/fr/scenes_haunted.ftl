## The scenes in the haunted house. scenes.ftl has the rules for writing them.

scenes-haunted = { $effect ->
   *[find]
        <1> repasse le drap du fantôme, qui fait trois siècles de moins et paie en pralines.
        <1> ouvre un placard. Le squelette offre un <sweet> pour que ça reste dans la famille.
        <1> descend aux oubliettes. C’est fou ce qu’on y a oublié comme bonbons.
        <1> fait semblant d’avoir peur. Le petit fantôme, qui passait son permis, partage ses caramels.
        <1> hérite des bonbons du vieux comte, qui tient à les apporter lui-même.
        <1> corrige une faute dans le grimoire : « caramel », pas « cafard ». La sorcière lui offre la fournée.
        <1> fait tourner les tables un peu vite, et ramasse les bonbons sortis des tiroirs.
    [lose]
        <1> fait goûter son <sweet> au squelette. Le bonbon descend sans ralentir jusqu’à la cave.
        <1> range ses bonbons dans un vieux coffre. Le coffre dit merci, et s’essuie le couvercle.
        <1> promet des bonbons à chaque monstre caché sous un lit. Pas de chance, c’est un dortoir.
        <1> demande « Esprit, es-tu là ? » L’esprit est là, et facture le déplacement en nougat.
        <1> prête ses caramels au fantôme, qui jure de les rendre de son vivant.
        <1> lance un <sweet> au loup-garou en criant « Rapporte ! » Il n’en est qu’à la leçon « Mange ».
    [steal]
        <1> crie « Bouh ! » <2> saute au lustre. Ses bonbons restent en bas, avec <1>.
        <1> jure à <2> que son <sweet> est hanté, et se dévoue pour le manger.
        Dans le noir, <2> serre très fort une main rassurante. De l’autre, <1> lui prend ses bonbons.
        <1> aide <2> à essayer une armure rouillée, puis emporte ses caramels en marchant.
        <1> fait parler l’esprit frappeur : « Donne tes bonbons. » <2> obéit, sans remarquer le balai.
        <2> s’évanouit devant une toute petite araignée. <1> prend ses bonbons, et paie l’araignée.
        <1> vend à <2> une assurance contre les fantômes, payable en bonbons. Elle ne couvre pas la nuit.
        <1> chipe un <sweet> à <2> devant douze portraits. Pour une fois, tous regardent ailleurs.
    [out]
        <1> se cache sous un drap. C’est jour de lessive, et tous les fantômes partent à la laverie.
        <1> veut passer un coup de balai. Le balai avait une course à faire en Bretagne.
        <1> s’essuie les mains sur un vieux rideau. C’était la propriétaire, et le bail est rompu.
        <1> essaie de traverser un mur, et réussit du premier coup. Dans l’autre sens, non. <1> reste dehors.
        <1> tire sur un fil qui dépasse. La momie, en caleçon, exige son départ immédiat.
        <1> ouvre les volets pour aérer. Réunis sous la table, les vampires votent son exclusion.
        <1> lit une formule magique la bouche pleine, et réapparaît à <place>.
        <1> boit la mauvaise potion et devient un <animal>. Hélas, le jeu est interdit aux animaux.
        <1> ne croit pas aux fantômes. Les fantômes cessent de croire en <1>, et rayent son nom de la liste.
        <1> voit une ombre bouger. Ses jambes rentrent à la maison, et le reste suit par solidarité.
        <1> promène le loup-garou en laisse. Passe un facteur. On signale le trio près de Dijon.
        <1> se cache dans le coucou. À minuit, la Grosse Brute a douze occasions de l’éliminer.
        <1> demande à quoi sert ce levier, et l’apprend au bout du toboggan, dans le potager du voisin.
        <1> se plaint du bruit de chaînes après 22 heures. Sa valise descend l’escalier toute seule, et <1> la suit.
        <1> chuchote « Surtout, ne te retourne pas. » <2> ne se retourne pas, et court encore.
    [nothing]
        <1> demande au squelette ce qu’il a dans le ventre. Un ange passe. Un courant d’air aussi.
        <1> joue à cache-cache avec l’homme invisible, qui est parti depuis mardi.
        <1> fait « Hou ! » au fantôme, qui corrige gentiment son accent.
        <1> dit adieu à un revenant. Il revient.
        <1> croise le fantôme d’un <animal>. Ça ne fait pas peur, mais ça pose des questions.
        <1> aide le chevalier sans tête à choisir un chapeau. Aucun ne lui va.
}
