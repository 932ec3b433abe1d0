## The scenes at the seaside. scenes.ftl has the rules for writing them.

scenes-seaside = { $effect ->
   *[find]
        <1> bate palmas para achar uma criança perdida. Aparecem sete, e cada mãe agradece com cocada.
        <1> leva um caldo e se levanta com um <sweet> na mão, fingindo que foi buscar.
        <1> pula sete ondas e pede doces. A oitava faz a entrega.
        <1> aparta uma briga de siris e ganha balas por fora. Quer dizer, de lado.
        <1> deixa o coco no sol e o açúcar por perto. Às três da tarde, recolhe a cocada.
        <1> sacode a canga do verão passado. Caem um chinelo, duas praias e um saco de jujubas.
        <1> ajuda a puxar a rede e fica com as balas. O pescador só trabalha com água salgada.
    [lose]
        <1> pede uma água de coco sem perguntar o preço. Lá se vão os doces, e o canudo é à parte.
        <1> deixa cair um <sweet> na areia. À milanesa, não dá mais para comer.
        <1> pede a um <animal> que dê uma olhadinha nos doces. Ele dá uma olhadinha e uma mordidona.
        <1> compra um picolé na outra ponta da praia e chega à canga com um belo palito.
        <1> guarda as balas em um buraquinho na areia. A maria-farinha agradece a entrega em domicílio.
        <1> boia com os bolsos cheios de suspiro. Nasce o primeiro mar de água doce.
    [steal]
        <1> aluga para <2> a sombra de uma nuvem. Pagamento em doces, adiantado.
        <1> passa gritando “olha o mate!”. <2> olha o mate, e <1> leva os doces.
        <1> cava um túnel de baldinho até a canga de <2>. É o maior roubo de jujubas do verão.
        <1> escreve o próprio nome na areia, em volta dos doces de <2>. Agora tem escritura.
        <1> declara o <sweet> de <2> impróprio para banho e o recolhe.
        <2> vira para bronzear as costas. <1> pega uns doces e avisa quando é hora de virar de novo.
        <1> leva os doces de <2> e foge na areia fofa. <2> quase alcança, por quarenta minutos.
        <3> rebate o <sweet> de <2> no frescobol. <1> defende com a boca.
    [out]
        <1> pega um jacaré. O jacaré não gosta, e leva <1> para o Pantanal.
        <1> marca o lugar pelo guarda-sol azul. Hoje mora com outra família, longe do jogo.
        <1> sai para comprar gelo e pega o trânsito da volta do feriado.
        <1> esquece o protetor e deixa a praia em uma bandeja de camarão, por engano.
        <1> se enterra na areia para fugir do Valentão, que escolhe bem ali para fincar o guarda-sol. Fora!
        <1> diz “só estou olhando” ao vendedor de redes, e sai do jogo para carregar as onze que comprou.
        <1> fica na banana inflável quando todo mundo cai. Próxima parada: Angola.
        <1> entra no mar de mansinho, e o mar devolve, como oferenda recusada, três praias adiante.
        <1> segue os filhotes de tartaruga até o mar. Volta daqui a trinta anos, para a mesma praia.
        <1> pisa na areia do meio-dia e só encosta o pé de novo na <place>.
        <1> perde a bermuda para uma onda e avisa, lá do fundo, que podem continuar o jogo.
        <1> ergue um castelo de areia sem alvará. O Valentão embarga a obra e põe <1> para fora.
        <1> passa tanto tempo na pedra que as autoridades concluem que é um leão-marinho e levam para o Sul.
        <1> foge do Valentão em uma boia de <animal>. A boia também foge, e para muito mais longe.
        <1> manda a bola longe na altinha. <2> jura que não deixa cair, e já está em outro estado.
    [nothing]
        <1> diz que só vai molhar o pé. O mar tem outros planos.
        <1> lava os pés no chuveirinho, pisa na areia e volta ao chuveirinho. Está nisso desde as dez.
        <1> aplaude o pôr do sol e pede bis. Fica para amanhã.
        <1> viaja seis horas até a praia e passa o dia na <place>, esperando a chuva parar.
        <1> morde o queijo coalho e pede desculpas pelo barulho.
        <1> acha um pedaço quentinho de mar. <2>, ao lado, muda de assunto.
}
