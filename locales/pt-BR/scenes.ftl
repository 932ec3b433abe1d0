## Candy Royale's scenes in the forest, one a line. <1> to <4> are entrants. Each other theme has a file of its own.
##
## They are fit for children, use no pronoun for an entrant, and name no amount. Most have one or two entrants,
## because the last rounds have no more to spare.

scenes-find =
    <1> abre o pote de sorvete esperando feijão. Milagre: é sorvete.
    <1> diz à vó que já comeu, e sai de lá com uma sacola de cocadas.
    <1> acerta em cheio o dia de Cosme e Damião e a rua certa.
    <1> paga o pão e recebe o troco em bala. Todo o troco.
    <1> prende um redemoinho na peneira. O Saci paga o resgate em paçoca.
    <1> chega à festa só para o parabéns e ainda leva pratinho para casa.
    <1> fisga o peixinho premiado na pescaria da quermesse.
    <1> sobe no pau de sebo com uma escada e pega os doces. A regra não dizia nada.
    <1> planta bananeira. Dá bananada, e a colheita é farta.
    <1> chora sobre o leite derramado até virar doce de leite, e recolhe tudo.
    <1> vai até onde Judas perdeu as botas. Estão cheias de bala de coco.
    <1> cutuca a onça com vara curta. Era bem ali que coçava, e ela agradece com bombons.
    <1> procura pelo em ovo e descobre que o ovo é de Páscoa.
    <1> dá três pulinhos, e São Longuinho entrega os doces perdidos do bairro inteiro.
    <1> grita “bingo!” no meio de um espirro. E não é que era? Leva a cesta de doces.
    <1> segue as pegadas do Curupira ao contrário e chega à despensa dele.
    <1> vai ver quem está na esquina. É o moço do algodão-doce, dando amostra grátis.
    <1> faz tempestade em copo d'água e enche os bolsos de bolinho de chuva.
    <1> acha a tampa certa do pote logo de primeira. A vizinhança traz doces em homenagem.
    <1> lava a louça sem ninguém mandar. A família, em choque, entrega o pudim.
    <1> pede um chorinho na barraca do curau. O vendedor se emociona e não para mais.
    <1> vai catar coquinho e volta com um tabuleiro de queijadinhas.
    <1> ouve a história inteira da vizinha e ganha um bolo de fubá por bravura.
    <1> enfia o pé na jaca e sai com o sapato cheio de compota.
    <1> fica bem embaixo do bexigão, de guarda-chuva aberto ao contrário.
    <1> ajuda a enrolar brigadeiros e fica com os tortos. Que azar: saem todos tortos.
    <2> pergunta se é pavê ou pra comê. <1> aproveita o silêncio e fica com a travessa.
    <2> pede par, <1> pede ímpar. Dá ímpar, e a caixa de bombons vai para <1>.
    <2> sacode a goiabeira a tarde toda. <1> encosta nela, e cai goiabada.
    <2> tira meias no amigo secreto. <1> tira a dona da confeitaria.
    <2> decora a tabuada inteira. <1> chuta “sete” e leva o prêmio em quindins.
    <2> recusa o último quindim por educação. <1> não sofre desse mal.
    <2> e <3> discutem se é biscoito ou bolacha. <1> fica com o pacote.
    <2>, <3> e <4> correm atrás do carro da pamonha. Ele quebra na porta de <1>, que ganha a carga.

scenes-lose =
    <1> guarda os doces na geladeira com o próprio nome na etiqueta. Quanta inocência.
    <1> abre um pacote de balas no fundo da sala de aula. Surgem quarenta melhores amigos.
    <1> posa para a foto com um quati. O quati sai ótimo, e de bolsa nova.
    <1> vai só acertar a beiradinha do pudim. Acerta até acabar.
    <1> leva os picolés para tomar sol.
    <1> pergunta “quer um?” só por educação. O ônibus inteiro quer.
    <1> vende cocada fiado para a Mula sem Cabeça, que nunca se lembra de nada.
    <1> ri com a boca cheia de paçoca. Lá se vai o estoque, em forma de neblina.
    <1> esconde os doces no forno. Alguém resolve preaquecer.
    <1> dá um suspiro. Depois outro. Quando vê, deu a bandeja inteira.
    <1> deixa a maria-mole perto das outras, e ela vai com as outras.
    <1> compra gato por lebre e paga em doces. O gato ainda cobra a entrega.
    <1> pula a fogueira com os bolsos cheios de chocolate.
    <1> ouve “olha a chuva!” e espera o “é mentira!”. Não era. Adeus, algodão-doce.
    <1> senta no fundo do ônibus com a sacola aberta. Vem a lombada.
    <1> põe a goiabada para descansar bem na porta do formigueiro.
    <1> declara os doces no imposto de renda. O leão vem buscar pessoalmente.
    <1> põe os doces no lombo da vaca. A vaca vai para o brejo.
    <1> tapa o furo da sacola com uma peneira.
    <1> faz embaixadinha com os bombons. O vira-lata caramelo é um goleiro e tanto.
    <1> estende a canga com os doces onde a onda nunca chega. A onda chega.
    <1> amarra a sacola na pipa, por segurança. A linha arrebenta.
    <1> descobre que o sonho acabou. O de creme e o de goiabada também.
    <1> deixa o pé de moleque sem vigilância, e ele sai andando.
    <1> desenforma o pudim com toda a confiança, um palmo ao lado do prato.
    <2> pede “toca aqui!”. <1> toca, com a mão que segurava os brigadeiros.
    <1> quer mostrar a <2> que assobia e chupa cana. Voa bala para todo lado.
    <2> grita “olha a cobra!”, e <1> joga os doces no rio antes do “é mentira!”.
    <1> chuta a sacola para <2>, e ela cai no quintal do vizinho que não devolve.
    <2> e <3> batem corda. <1> pede “foguinho” e esquece os bolsos abertos.

scenes-steal =
    <1> pede a <2> só uma mordidinha. A mordidinha tem o tamanho de um jacaré.
    <1> leva os doces de <2> e promete: “na volta a gente devolve”.
    <1> aparece de flanela na mão e cobra de <2> por ter olhado a sacola.
    <1> convence <2> de que bala de manga com leite faz mal, e se oferece para o sacrifício.
    <1> pega os doces de <2> e explica que foi o Saci. De boca cheia.
    <1> vende a <2> um terreno na Lua, com vista para o dragão. Aceita doces.
    <1> organiza uma vaquinha com os doces de <2>. A vaquinha mora na casa de <1>.
    <1> grita “estátua!”. <2> leva a brincadeira a sério, e <1> leva os doces.
    <1> passa na casa de <2> só para um cafezinho e sai com a sobremesa da semana.
    <1> cobra de <2> gorjeta, couvert artístico e taxa de sacola.
    <1> brinca de passa-anel com <2>. O anel fica, os doces passam para <1>.
    <1> faz uni-duni-tê com os doces de <2>. Todos são o escolhido.
    <1> pede truco. <2> entrega os doces, e só depois lembra que era dominó.
    <1> conta a <2> uma história para boi dormir. Dorme o boi, dorme <2>, somem os doces.
    <1> pega um pote de doces de <2> e jura que devolve. Devolve o pote.
    <1> vende a <2> a rifa de um saco de balas. O saco era de <2>.
    <1> diz “achado não é roubado” com a mão ainda no bolso de <2>.
    <1> puxa o saco de <2>. Puxa tanto que leva.
    <1> se apresenta como fiscal de brigadeiro e apreende os de <2> por excesso de granulado.
    <1> propõe a <2> dividir meio a meio: os doces para <1>, os papéis para <2>.
    <1> manda <2> pentear macaco. Quando <2> volta, nem sinal dos doces.
    <1> tira <2> para dançar quadrilha e, no “troca de par”, sai com a sacola.
    <1> faz aviãozinho com o doce de <2>. O voo é desviado para a boca de <1>.
    <1> se oferece para segurar a sacola de <2> no ônibus, e desce no ponto seguinte.
    <1> troca uma figurinha repetida pelos doces de <2>. “É raríssima”, garante.
    <1> leva <2> no bico. Os doces, leva na mochila.
    <2> fecha os olhos para soprar a velinha. O pedido de <1> se realiza: os doces de <2>.
    <2> vai à roça e perde a carroça. <1> fica com ela e com a carga de rapadura.
    <2> dorme no ponto. <1> pega o ônibus e as jujubas de <2>.
    <2> topa brincar de cabra-cega. <1> agradece e se serve.
    <3> puxa conversa sobre o calor enquanto <1> refresca os bolsos de <2>.
    <1> rouba o pão de mel de <2> e põe a culpa em <3>. “Quem, eu?” “Você!” “Eu não!”
    <3> e <4> analisam o lance em câmera lenta: <1> levou os doces de <2>, mas segue o jogo.

scenes-out =
    <1> ouve a mãe dizer “vou contar até três” e vai para casa no dois.
    <1> foge do Valentão em disparada, até a tira do chinelo soltar. Fim da linha.
    <1> morde um quebra-queixo e só consegue abrir a boca depois da final.
    <1> deita na rede só por um minutinho. Acorda no Carnaval.
    <1> pega o ônibus errado e, por vergonha de descer, vai até o Amapá.
    <1> chama o Valentão de tio. Ele se ofende e aponta a saída.
    <1> vai atrás do trio elétrico e não dá mais notícia.
    <1> encontra o esconderijo perfeito, e um bem-te-vi conta tudo ao Valentão.
    <1> avisa que volta em cinco minutinhos. Nunca mais volta.
    <1> deixa o chinelo virado, lembra no meio do jogo e corre para casa.
    <1> esqueceu de tirar o frango do congelador. Abandona tudo e sai voando.
    <1> pede informação ao Curupira e sai do mapa.
    <1> vai parar na cadeia da festa junina, e ninguém paga a fiança.
    <1> entra para uma família de capivaras e desiste dessa vida de correria.
    <1> ouve “um, dois, três” e o próprio nome. O Valentão é craque em pique-esconde.
    <1> tenta fugir de pedalinho. O Valentão espera na margem, lendo jornal.
    <1> pega uma senha para a próxima rodada. É a 980, e estão chamando a 3.
    <1> repete a feijoada e se declara sem condições de jogo.
    <1> viaja na maionese, sem passagem de volta.
    <1> tira o cavalinho da chuva e aproveita para ir embora nele.
    <1> passa sebo nas canelas, exagera na dose e desliza para fora da arena.
    <1> pega carona no redemoinho do Saci e desce três cidades depois.
    <1> dá um carrinho no Valentão e leva cartão vermelho.
    <1> se esconde no provador, mas responde quando o Valentão pergunta “tem gente?”.
    <1> desce a ladeira de rolimã e só então pensa no freio. Tchau, <1>!
    <1> ouve a Iara cantar, entra para o coral e larga o jogo.
    <1> não levou casaquinho. A vó vem buscar.
    <1> vê uma barata. A barata voa. <1> deixa o país.
    <1> se finge de poste tão bem que a prefeitura leva para instalar em outro bairro.
    <1> grita “corre, cotia!”. <2> corre tanto que sai do jogo e do município.
    <1> passa a batata quente para <2>. Queimou! <2> está fora.
    <1> indica um atalho que é “logo ali”. <2> caminha até hoje.
    <1> avisa que vai chover. <2> vai recolher a roupa do varal e não volta.
    <1> se abaixa na queimada. <2>, logo atrás, leva a bolada e sai.
    <1> jura que o ganso é manso. <2> deixa a arena em tempo recorde.
    <1> apresenta <2> a uma tia com álbum de fotos. Para <2>, o jogo acabou.
    <1> diz que a bola é sua e que <2> não joga mais. Regra é regra.
    <1> puxa “parabéns pra você”. <2> bate palmas no esconderijo, e o Valentão agradece.
    <1> empurra o balanço com vontade. <2> pousa fora da arena, em um monte de suspiros.
    <1> e <2> tiram zerinho ou um com <3>. Dá <3>, que sai para levar um recado ao Valentão.
    <1> e <2> soltam o cabo de guerra. <3> sai de ré, portão afora.
    <1>, <2> e <3> se apertam na carroça da fuga. <4> fica para a próxima, que não existe.

scenes-nothing =
    <1> espera o brigadeiro esfriar, olhando fixamente.
    <1> encara uma capivara. A capivara não tem pressa nenhuma.
    <1> procura a ponta da fita adesiva a rodada inteira.
    <1> abre a geladeira para pensar.
    <1> conserta o chinelo com um prego e sente que nasceu para a engenharia.
    <1> enxuga gelo, com ótimos resultados parciais.
    <1> olha para o olho de sogra. O olho de sogra olha de volta.
    <1> bate continência para um brigadeiro.
    <1> descobre que rapadura é doce, mas não é mole, não.
    <1> tenta dizer “três pratos de trigo”. Os tigres ficam ainda mais tristes.
    <1> espera uma hora depois do almoço para poder pisar na poça.
    <1> põe uma cadeira na calçada e fica vendo o movimento.
    <1> bate palmas no portão de uma casa de joão-de-barro. Ninguém atende.
    <1> guarda uma sacola dentro de outra sacola, dentro da sacola das sacolas.
    <1> fica a ver navios. São bonitos.
    <1> declara guerra a um pernilongo e acerta a própria orelha.
    <1> resolve começar a treinar na segunda-feira.
    <1> ensina um papagaio a guardar segredo. Ele conta para todo mundo que aprendeu.
    <1> e <2> dizem “vamos marcar!”. Ninguém marca.
    <1> se despede de <2> e fica mais quarenta minutos conversando no portão.
    <1> manda a <2> um áudio de nove minutos. <2> está ao lado.
    <1> e <2> não chegam a um acordo: o feijão vai por cima ou por baixo do arroz?
    <1> vai de um beijinho, <2> vai de três. Dá cabeçada.
    <1> pergunta a <2> qual é o doce mais doce. A resposta leva a rodada toda.
    <1> e <2> ficam de mal, e de bem, antes de alguém notar.
    <1> diz a <2> que está chegando. Ainda nem calçou o sapato.
    <1> comenta com <2> que esfriou, né? <2> confirma que esfriou.
    <1> e <2> formam uma dupla sertaneja. As duas vozes são a segunda.
    <1>, <2> e <3> fazem um trabalho em grupo. Todo mundo fica com a capa.
    <1>, <2>, <3> e <4> se juntam para olhar uma obra e dar palpite.

# The words for the slots, one a line. All are singular and have no article, which the scene supplies.
# <sweet> and <animal> are masculine ("um <sweet>", "do <animal>"). <place> is feminine ("na <place>", "para a <place>").
scenes-slot = { $slot ->
   *[sweet]
        brigadeiro
        quindim
        pirulito
        bombom
        churro
        pé de moleque
        cajuzinho
        pão de mel
        pudim
        rocambole
        quebra-queixo
        bem-casado
    [animal]
        tatu
        tamanduá
        jacaré
        quati
        tucano
        jabuti
        pinguim
        bode
        ganso
        jumento
        sagui
        bicho-preguiça
    [place]
        padaria
        rodoviária
        biblioteca
        prefeitura
        lotérica
        farmácia
        borracharia
        papelaria
        quitanda
        barbearia
        lavanderia
        academia
}
