## The scenes at the fair. scenes.ftl has the rules for writing them.

scenes-fair = { $effect ->
   *[find]
        <1> attrape un canard à la pêche. Toute la mare se cotise, et verse la rançon en bonbons.
        <1> vise si mal à la carabine que le forain offre ses nougats, les mains en l’air.
        <1> passe trop près de la machine à barbe à papa, et repart avec des provisions et une coiffure.
        <1> signale que le grand huit ressemble à un six. La direction rembourse la différence en bonbons.
        <1> rate le chamboule-tout, mais chamboule le stand d’à côté, et ramasse les pralines.
        <1> gagne un <animal> en peluche. À court de mousse, le fabricant l’a rempli de guimauves.
        <1> dit bonjour au monstre du train fantôme. Vingt ans qu’il attendait ça : il offre son <sweet>.
    [lose]
        <1> fait le looping la poche ouverte. Les bonbons descendent à cet arrêt.
        <1> pose son <sweet> dans le palais des glaces. Il y en a maintenant partout, et jamais le bon.
        <1> promène sa barbe à papa sous la pluie. Papa est maintenant rasé de près.
        <1> mise ses bonbons sur un cheval de bois. Il finit encore derrière le camion de pompiers.
        <1> paie en bonbons pour voir le plus grand nain de jardin du monde. C’est un jardinier.
        <1> prête un <sweet> à la machine à pince, pour l’entraîner. Pour une fois, elle ne lâche rien.
    [steal]
        <1> tamponne <2> et remplit le constat. On partage : <1> prend les caramels, et <2> les torts.
        <1> offre à <2> trente tours de grande roue, et propose de garder ses bonbons. Et les garde.
        Sur le manège, <1> rate le pompon, mais attrape le <sweet> que tenait <2>. Le forain valide.
        <2> crie à Guignol que le voleur est derrière lui. Derrière <2>, <1> finit de vider le sac.
        <1> lit dans la main que tend <2> : « Je vois un <sweet>. Ah, je ne le vois plus. »
        <2> se colle les deux mains à une pomme d’amour. <1> lui fait les poches en prenant des nouvelles.
        <1> vend à <2> un coupe-file, payable en bonbons. Il y a la queue pour s’en servir.
        <1> dévalise <2> en pleine descente des montagnes russes. <2> hurle, mais comme tout le monde.
    [out]
        <1> monte dans le petit avion du manège et tire sur le manche. Atterrissage prévu à Toulouse.
        <1> se cache dans la pêche aux canards. L’automne arrive, et tout le monde migre.
        <1> prend le train fantôme sans billet. Un squelette à casquette fait descendre <1> en rase campagne.
        <1> confond la Grosse Brute avec la machine à coups de poing. Score : 12. Sortie : par là.
        <1> décroche le pompon. C’était le bonnet de la Grosse Brute, qui offre un tour gratuit jusqu’à la sortie.
        <1> n’a pas la taille requise pour la manche suivante. C’est la Grosse Brute qui a servi de modèle.
        <1> fait la sieste dans une roulotte. Au réveil, c’est une très belle fête, mais celle de Limoges.
        <1> gagne un <animal> à la loterie. Un vrai. Il faut rentrer lui préparer une chambre.
        Le forain crie « Plus vite ? » <1> dit oui, et sa chaise volante se pose devant <place>.
        <1> quitte la piste en auto tamponneuse, met son clignotant, et prend la nationale.
        <1> tient deux minutes sur le taureau mécanique. Vexé, le taureau ramène <1> chez ses parents.
        <1> se déguise en clown pour échapper à la Grosse Brute. Le nez fait « pouet » au pire moment. Dehors.
        La grande roue se décroche avec <1> à bord, et entame tranquillement son tour de France.
        <1> suit l’odeur des gaufres, les yeux fermés. Le camion rentrait à Liège.
        <1> saute sur la bascule des acrobates. <2>, qui goûtait à l’autre bout, quitte la fête par le haut.
    [nothing]
        <1> soupire au-dessus d’un beignet au sucre glace. Il neige sur trois stands.
        <1> passe devant le miroir déformant, et reconnaît enfin sa photo d’identité.
        <1> réussit un créneau aux autos tamponneuses. Personne ne regardait.
        <1> frappe chez la voyante, qui demande « Qui est là ? » <1> n’insiste pas.
        <1> fait la queue une heure derrière un <animal> en plâtre.
        <1> cherche depuis midi par quel côté on attaque une pomme d’amour.
}
