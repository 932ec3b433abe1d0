## The road's cities and opponents

city-name = { $city ->
   *[ostia] Óstia
    [pompeii] Pompeia
    [syracuse] Siracusa
    [carthage] Cartago
    [alexandria] Alexandria
    [rome] Roma
}
city-scene = { $city ->
   *[ostia] O porto de Roma cheira a peixe e a recomeço. A arena é o espaço entre duas carroças.
    [pompeii] É uma cidade ensolarada, com um futuro brilhante. Aquela montanha ali atrás não deve ser nada.
    [syracuse] Aqui todo mundo é gênio, e faz questão de avisar.
    [carthage] Nesta cidade você encontra de tudo, menos o elefante que encomendou.
    [alexandria] Todo o saber do mundo está guardado aqui. Favor limpar os pés.
    [rome] Todos os caminhos levam para cá, o que explica o trânsito. Cinquenta mil pessoas esperam para ver você.
}

opponent-name = { $who ->
   *[bubo] Bubo
    [livia] Lívia
    [pip] Pip
    [tullius] Túlio
    [marina] Marina
    [crusta] Crusta
    [felix] Félix
    [cassia] Cássia
    [scribo] Scribo
    [vulcana] Vulcana
    [eureka] Eureca
    [thespis] Téspis
    [nonna] Nonna
    [zeno] Zenão
    [talos] Talos
    [hanno] Hanão
    [purpura] Púrpura
    [stranger] Forasteiro
    [salina] Salina
    [barca] Barca
    [tacita] Tácita
    [lumen] Lúmen
    [amen] Amon
    [cat] O Gato
    [cleo] Cleo
    [longus] Longus
    [flamma] Flama
    [androcla] Ândrocla
    [rastrus] Rastrus
    [invicta] Invicta
}
opponent-title = { $who ->
   *[bubo] Bubo, o Carregador
    [livia] Lívia, a Peixeira
    [pip] Pip das Gaivotas
    [tullius] Túlio da Alfândega
    [marina] Capitã Marina
    [crusta] Crusta, a Padeira
    [felix] Félix, o Corretor
    [cassia] Cássia, a Vidente
    [scribo] Scribo, o Pichador
    [vulcana] Vulcana, a Ferreira
    [eureka] Eureca, a Inventora
    [thespis] Téspis, o Ator
    [nonna] Nonna
    [zeno] Zenão, o Pensador
    [talos] Talos, a Máquina
    [hanno] Hanão do Elefante
    [purpura] Púrpura, a Tintureira
    [stranger] O Forasteiro Alto
    [salina] Salina do Sal Grosso
    [barca] General Barca
    [tacita] Tácita, a Bibliotecária
    [lumen] Lúmen do Farol
    [amen] Amon, a Múmia
    [cat] O Gato do Templo
    [cleo] Cleo, a Substituta
    [longus] Senador Longus
    [flamma] Flama, a Guardiã do Fogo
    [androcla] Ândrocla, Dentista de Leão
    [rastrus] Rastrus do Rastelo
    [invicta] Invicta, a Imbatível
}
opponent-weapon = { $who ->
   *[bubo] Baú de Alguém
    [livia] Atum de Terça
    [pip] Nero, a Gaivota
    [tullius] O Carimbão
    [marina] Âncora do Navio
    [crusta] Pão do Ano Passado
    [felix] Letras Miúdas
    [cassia] Bola de Cristal
    [scribo] Pincel Molhado
    [vulcana] Martelo da Forja
    [eureka] Catapulta de Sabão
    [thespis] Punhal de Borracha
    [nonna] Colher de Pau
    [zeno] Um Bom Argumento
    [talos] Punho de Bronze
    [hanno] Saco de Amendoim
    [purpura] Concha Pingando
    [stranger] Manga Suspeita
    [salina] Saleiro
    [barca] Mapa Enrolado
    [tacita] Volume Doze
    [lumen] Espelho Polido
    [amen] Atadura Solta
    [cat] Uma Pata
    [cleo] Cobra Cenográfica
    [longus] Breve Introdução
    [flamma] Vela Eterna
    [androcla] Alicate Grande
    [rastrus] O Rastelo
    [invicta] Espada da Campeã
}
opponent-taunt = { $who ->
   *[bubo] “Sem mágoa, tá? Foi mais o baú do que eu.”
    [livia] “Volte amanhã. O peixe vai estar ainda mais forte.”
    [pip] “Boa, gaivota! Agora devolve a marmita da visita.”
    [tullius] “Sua derrota foi aprovada. Próximo!”
    [marina] “Rá! Agora pare de se mexer. Você está fazendo onda.”
    [crusta] “Faltou forno para você, meu bem.”
    [felix] “Enquanto estava no chão, você comprou um casarão.”
    [cassia] “Eu avisei.”
    [scribo] “Não se mexa. Estou escrevendo ‘Scribo venceu’ em você.”
    [vulcana] “Hum. Entorta fácil. Volte quando esfriar.”
    [eureka] “Funcionou! Por que será?”
    [thespis] “Não, não! Você tem que cair com mais emoção.”
    [nonna] “Está vendo? Só pele e osso. Senta e come.”
    [zeno] “Em teoria, isso não doeu.”
    [talos] “AGRADECEMOS A VISITA. NÃO ESQUEÇA SEUS DENTES AO SAIR.”
    [hanno] “E isso foi sem o elefante.”
    [purpura] “Que tom lindo tem esse roxo no seu braço. Posso copiar?”
    [stranger] “Quén”, diz o forasteiro, com uma voz humana normal.
    [salina] “Vai um salzinho na ferida?”
    [barca] “Ataquei por trás. Levei a terça-feira inteira.”
    [tacita] “Shhh.”
    [lumen] “Desculpa, pegou no olho?”
    [amen] “Só mais cinco séculos, por favor. Aí eu levanto.”
    [cat] O gato olha para você e, bem devagar, empurra seu capacete para fora da mesa.
    [cleo] “Isso muito nos diverte. Falei certo? É assim que ela fala?”
    [longus] “O que me leva ao meu segundo ponto.”
    [flamma] “Feche a porta ao sair, que entra vento.”
    [androcla] “Você vai sentir só uma pressãozinha. Pode cuspir.”
    [rastrus] “Você amassou a areia. Vá deitar em outro lugar, por favor.”
    [invicta] “Ah, não. De novo, não. Achei mesmo que você ia conseguir.”
}

opponent-story = { $who ->
   *[bubo] { $stars ->
       *[0] Bubo carrega o mesmo baú pelo cais há onze anos. Ninguém veio buscar.
        [1] Bubo se senta no baú. Diz que é a primeira vez que o põe no chão desde a primavera.
        [2] Você pergunta o que tem dentro. Bubo fica chocado. Carregador que se preza não olha.
        [3] O baú chacoalha ao cair. Vocês fingem que não ouviram.
        [4] Debaixo da sujeira há uma etiqueta. Nela está escrito “Roma”, com o desenho de um repolho.
        [5] Bubo admite que nunca saiu do cais. Não sabe bem para que lado fica Roma.
        [6] Bubo compra um mapa e um segundo par de sandálias. “A gente se vê lá”, diz, e parte para o lado errado.
    }
    [livia] { $stars ->
       *[0] Lívia garante que todo o seu peixe é fresco. Ela sai no braço com quem der uma fungada.
        [1] “Estava fresco quando a gente começou”, diz Lívia.
        [2] Ela baixa o preço do atum, que agora está bem macio.
        [3] Os gatos do porto começaram a assistir às lutas. Eles torcem pelo peixe.
        [4] Lívia conta um segredo. Ela não gosta de peixe, e nunca gostou.
        [5] Ela mostra um bolo de mel que fez. Quase não tem gosto de atum.
        [6] Lívia abre uma barraca de bolos. Garante que são todos frescos, e fica de olho no seu nariz.
    }
    [pip] { $stars ->
       *[0] Pip treinou quarenta gaivotas para atacar ao seu comando. Faltou combinar com as gaivotas.
        [1] Pip grita “Ataquem!”. Uma gaivota rouba o chapéu de Pip.
        [2] Pip grita “Voltem!”. As gaivotas roubam o outro chapéu.
        [3] Na verdade, foram as gaivotas que treinaram Pip. Ele traz pão ao meio-dia, e nunca se atrasou.
        [4] Pip entra em greve. As gaivotas param na frente da casa dele e ficam encarando.
        [5] Depois de longas negociações, as gaivotas aceitam cumprir uma ordem por semana.
        [6] Pip gasta a ordem da semana. Quarenta gaivotas se curvam diante de você, e depois levam seu sanduíche.
    }
    [tullius] { $stars ->
       *[0] Túlio pergunta se você tem algo a declarar. Você declara guerra. Para isso tem um formulário.
        [1] Sua vitória não vale, porque você não reconheceu firma.
        [2] Túlio taxa os próprios hematomas, já que vieram de fora.
        [3] Ele descobre que não tem alvará para perder. Aplica uma multa a si mesmo.
        [4] Ele não consegue pagar a multa, porque a repartição está fechada. A repartição é ele.
        [5] Os formulários de Túlio acabam. Pela primeira vez, ele levanta os olhos e repara no mar.
        [6] Ele carimba “Pode passar” na sua testa e tira as primeiras férias da vida.
    }
    [marina] { $stars ->
       *[0] Marina é o terror dos sete mares. Seu navio nunca saiu do porto, porque ela enjoa.
        [1] Marina entrega a você a chave da estrada do litoral. Ela recomenda muito. Não balança.
        [2] Ela seguiu você por terra, com a tripulação carregando o navio.
        [3] Marina agora treina na banheira, um minuto por dia.
        [4] Ela atravessou um laguinho. A tripulação fez um samba-enredo sobre isso, com nove estrofes.
        [5] Ela descobre que não enjoa quando é ela quem está no leme. Nunca tinham deixado que tentasse.
        [6] Marina finalmente zarpa, e volta para o jantar. Diz que o mar é bonito, mas meio comprido.
    }
    [crusta] { $stars ->
       *[0] O pão de Crusta dura para sempre. Metade da muralha da cidade é feita dele.
        [1] O pão cai no chão, e o chão racha.
        [2] Crusta quer que você prove uma fatia. Ela manda buscar o serrote.
        [3] O exército encomenda duzentos pães e uma catapulta.
        [4] Você pergunta quanto tempo o pão fica no forno. “Ué, tem que tirar?”, diz Crusta.
        [5] Ela faz um pãozinho macio sem querer, e morre de vergonha. A fila dobra o quarteirão.
        [6] Crusta guarda um pão duro de lembrança. Diz que ele ainda vai estar aqui daqui a dois mil anos.
    }
    [felix] { $stars ->
       *[0] Félix vende casas com uma linda vista para a montanha. Diz que a fumaça é um diferencial.
        [1] O chão treme. Félix chama isso de massagem grátis.
        [2] O jardim está quente demais para pisar. Ele põe “piso aquecido” no anúncio e aumenta o preço.
        [3] Félix diz que a montanha está chegando mais perto, então a vista só tende a melhorar.
        [4] Você pergunta onde ele mora. Ele mora em um barco, com a vela içada.
        [5] A consciência dele acorda. Ele andava alugando o quarto dela.
        [6] Félix vende a todo mundo um sítio bem longe dali, por um preço justo. Passa uma semana de cama.
    }
    [cassia] { $stars ->
       *[0] Cássia vê o futuro e sempre acerta. Ninguém escuta, porque ela fala para dentro.
        [1] Ela entrega a você um bilhete que escreveu semana passada. Nele se lê “Ai”.
        [2] Cássia trouxe uma almofada, e a deixou bem no lugar onde cai.
        [3] Ela avisa do degrau. Você pede para repetir, e tropeça no degrau.
        [4] Você pergunta por que ela luta, se já sabe o final. Ela diz que gosta do meio.
        [5] Você empresta a ela uma corneta para falar. A cidade inteira fica sabendo que vai chover na sexta.
        [6] Na sexta, todo mundo está de guarda-chuva. Cássia chora. Por essa ela não esperava.
    }
    [scribo] { $stars ->
       *[0] Scribo escreveu “Scribo esteve aqui” em todos os muros da cidade. Está ficando sem aqui.
        [1] De manhã, um muro diz: “Scribo escorregou”.
        [2] Outro muro diz: “O sol bateu no olho de Scribo”. Vocês lutaram à noite.
        [3] Alguém corrigiu a ortografia dele. Scribo está furioso, e um pouco apaixonado.
        [4] Ele deixa um poema para a pessoa misteriosa. O poema volta com nota seis.
        [5] Agora os dois discutem toda noite, no muro das termas. O povo traz cadeira.
        [6] Um muro novo diz: “Scribo e Márcia esteve aqui”. Embaixo, em vermelho: “estiveram”.
    }
    [vulcana] { $stars ->
       *[0] A forja de Vulcana fica dentro da montanha. A cidade acha que é um vulcão. É só o gênio dela.
        [1] Vulcana conta até dez, e a montanha só tosse. Ela deixa você seguir para a balsa.
        [2] Mandaram que ela arranjasse um passatempo calmo. Ela tricotou uma corrente.
        [3] Vulcana tenta respirar fundo. A bigorna derrete.
        [4] Ela conta de onde vem tanta raiva. Só lhe encomendam espadas, e ela gosta é de colher.
        [5] Você encomenda uma colher. Por três dias, a montanha fica em silêncio.
        [6] É a melhor colher do mundo. Nascem flores na montanha, e o preço das casas dobra.
    }
    [eureka] { $stars ->
       *[0] Eureca tem suas melhores ideias no banho, e sai correndo para testar na hora. Ela luta de toalha.
        [1] “Interessante!”, diz Eureca, do chão, e anota no braço.
        [2] Ela teve uma ótima ideia, mas tomou outro banho, e a ideia saiu com a água.
        [3] Eureca diz que, com uma vara bem comprida, moveria o mundo. Ela move uma cabra.
        [4] Ela pôs rodas na banheira, para ganhar tempo. Não pôs freio.
        [5] Ela inventa o freio, pouco depois de precisar dele.
        [6] Eureca enfim tem a ideia da sua vida: uma toalha com mangas. A cidade lhe dá uma medalha.
    }
    [thespis] { $stars ->
       *[0] Téspis é famoso por suas cenas de morte. Passou a semana ansioso por esta luta.
        [1] Téspis leva vinte minutos para cair. Tem até intervalo.
        [2] Ele se levanta, pergunta se a luz estava boa e cai de novo.
        [3] Um crítico escreve que faltou vida à atuação. Téspis agradece o elogio.
        [4] Oferecem a ele o papel de um homem que sobrevive. Ele não faz ideia de como se faz.
        [5] Ele observa você por dias, e toma notas sobre como ficar de pé.
        [6] Na estreia, Téspis chega vivo ao final. A surpresa é tanta que quem cai é a plateia.
    }
    [nonna] { $stars ->
       *[0] Nonna é a avó de todo mundo. Só entrou na arena para levar um cachecol a alguém, e até hoje não perdeu.
        [1] “Muito bem, meu anjo”, diz Nonna, e dá a você uma moedinha para comprar bala.
        [2] Ela pergunta por que você nunca aparece. Você veio ontem.
        [3] Ela comenta que o neto da vizinha já venceu três campeões.
        [4] Nonna trouxe sopa. O juiz para a luta, porque também quer.
        [5] Você percebe que ela passou todas as lutas tricotando, com a mão boa.
        [6] O cachecol era para você o tempo todo. Ficou um pouco comprido. “Você ainda cresce”, diz Nonna.
    }
    [zeno] { $stars ->
       *[0] Zenão provou que nada se move, logo você não tem como acertá-lo. A tartaruga dele parece ter dúvidas.
        [1] Zenão explica que seu golpe só chegou à metade do caminho. Ele explica do chão.
        [2] Ele provou que o próprio olho roxo é questão de opinião.
        [3] A tartaruga apostou em você.
        [4] Zenão diz que jamais conseguirá chegar à saída. A tartaruga vai esperar lá fora.
        [5] Ele pergunta à tartaruga como ela faz isso. Ela põe um pé na frente do outro. Zenão fica pasmo.
        [6] Zenão anda até em casa, pela primeira vez em anos. Diz que foi uma exceção.
    }
    [talos] { $stars ->
       *[0] Talos é um gigante de bronze que vigia o porto. O manual dele sumiu faz tempo.
        [1] “SUA LUTA É MUITO IMPORTANTE PARA NÓS”, diz Talos, e abre o porto.
        [2] Alguém o desligou e ligou de novo. Ele voltou, e pede que você escolha um idioma.
        [3] Um passarinho fez ninho na orelha dele. Agora Talos luta com muito cuidado desse lado.
        [4] Os filhotes nasceram. “QUE SENTIMENTO É ESTE”, diz Talos. “SERÁ FERRUGEM.”
        [5] Você acha o manual, debaixo do pé dele. Talos foi feito para regar as plantas.
        [6] Hoje Talos vigia um jardinzinho. “TENHA UM BOM DIA”, diz ele, e desta vez é de coração.
    }
    [hanno] { $stars ->
       *[0] Ninguém na cidade monta elefante melhor que Hanão. Ele tem a sela, o chapéu e a escada. Só falta o elefante.
        [1] Hanão diz que, com o elefante, a história teria sido bem diferente.
        [2] Ele encomendou um. A entrega está prevista para entre segunda-feira e o inverno.
        [3] Um aviso diz que o elefante veio, mas o destinatário estava ausente. Hanão não saiu de casa.
        [4] Deixaram o elefante com um vizinho. O vizinho nega, gritando por cima do barulho.
        [5] Ele enfim chega. É bem novinho, e bate no joelho de Hanão.
        [6] Hanão o leva nas costas para todo lado. “Ano que vem é a minha vez”, diz, todo orgulhoso.
    }
    [purpura] { $stars ->
       *[0] Púrpura faz o roxo que só imperadores podem usar. A tinta vem de caramujo velho, então sempre sobra espaço em volta dela.
        [1] Você vence, com tinta roxa da cabeça aos pés. Um soldado passa e bate continência.
        [2] Ela respingou tinta em uma cabra. Por lei, a cabra agora governa uma pequena província.
        [3] A cabra baixou os impostos, e lidera as pesquisas.
        [4] Roma manda um fiscal. Ele escorrega perto da tina, e tem que se prender.
        [5] Púrpura confessa que sua cor preferida é bege.
        [6] Ela tinge a cidade inteira de roxo, para todos serem iguais. A cabra se aposenta com honras.
    }
    [stranger] { $stars ->
       *[0] O forasteiro usa um casaco comprido e balança um pouco. Ele diz que é um homem comum, e um só.
        [1] Uma pena cai do casaco. O forasteiro diz que é um bigode.
        [2] Você oferece um pedaço de pão. A barriga dele pega.
        [3] As pernas querem continuar lutando, mas a parte de cima viu uma lagoa.
        [4] O casaco se abre. São três gansos. Por educação, todo mundo olha para o lado até eles se arrumarem.
        [5] Eles só queriam ser levados a sério. Você aperta a asa de cada um.
        [6] O forasteiro se elege vereador. É o único que consegue perder uma votação para si mesmo.
    }
    [salina] { $stars ->
       *[0] Salina nunca disse uma palavra gentil a ninguém. Diz que você tem cara de quem espera uma.
        [1] “Já vi coisa melhor”, diz Salina. “Em um muro, desenhada por uma criança.”
        [2] Ela diz que você luta feito chuchu cozido. É o primeiro comentário dela sobre você que tem alguma vitamina.
        [3] Salina diz que você “não foi tão mal assim”. Depois precisa se deitar.
        [4] Um sujeito da plateia xinga você. Salina o enterra no sal. Esse serviço é dela.
        [5] Ela dá um saquinho a você. É açúcar. Ela diz que veio errado no pedido.
        [6] “Mandou bem”, diz Salina. Lá longe, o mar fica doce por um instante.
    }
    [barca] { $stars ->
       *[0] O general Barca nunca ataca de frente. Para chegar ao outro lado desta arena, atravessou duas montanhas.
        [1] Barca diz que perder fazia parte do plano. Ele ensina o caminho para o Egito, passando pela Espanha.
        [2] Ele se atrasou, porque foi até a cozinha por mar.
        [3] Barca cercou você, sozinho. Ficou tonto.
        [4] Ele admite que nunca houve plano. Segura o mapa de cabeça para baixo, e é orgulhoso demais para pedir informação.
        [5] Você desvira o mapa. Ele fica um tempão olhando. “Roma era TÃO perto assim?”
        [6] Barca entra direto por uma porta da frente. Nunca se viu tamanha surpresa. É sua maior vitória.
    }
    [tacita] { $stars ->
       *[0] Tácita cuida de meio milhão de pergaminhos. Você pode lutar com ela, mas baixinho.
        [1] Ela cai sem fazer barulho, e levanta uma plaquinha que diz “Ai”.
        [2] A plateia aprendeu a torcer levantando as sobrancelhas.
        [3] Tácita cataloga você em “Pragas, insistentes”.
        [4] Um pergaminho está com noventa anos de atraso. Ela pensa nisso toda noite.
        [5] Você o encontra, calçando a perna bamba da mesa dela.
        [6] Tácita vai até o meio do deserto e grita “VIVA!”. Depois volta e aplica uma multa a si mesma.
    }
    [lumen] { $stars ->
       *[0] Lúmen cuida do farol mais alto do mundo. Desceu novecentos degraus para esta luta, e esqueceu o capacete lá em cima.
        [1] Ele sobe para buscar o capacete. Quando volta, esqueceu as sandálias.
        [2] Lúmen tem pernas de cavalo e braços de barbante.
        [3] Ele conta por que o fogo é tão grande. Ele tem medo do escuro.
        [4] Todos os marinheiros do mundo acham que é por eles. Até mandam cartões.
        [5] Você faz companhia a ele durante a limpeza do fogo. Ele vê as estrelas pela primeira vez.
        [6] Lúmen diz que alguém lá em cima deve ter ainda mais medo que ele. Toda noite, ele dá um tchauzinho.
    }
    [amen] { $stars ->
       *[0] Amon se deitou para um cochilo dois mil anos atrás. Alguém o acordou, e você tem cara de quem faria isso.
        [1] Amon já vem enfaixado, o que poupa um tempão ao médico.
        [2] Ele roga uma praga, mas ela é bem antiga. Sua pirâmide vai ter infiltração.
        [3] Ele diz que não está lutando com o coração. Deixou em casa, em um pote.
        [4] Você pisa em uma ponta solta, e ele gira por um bom tempo. Tem bem menos Amon ali do que você pensava.
        [5] Amon não consegue voltar a dormir. Já contou todos os carneirinhos que existiram.
        [6] Você lê para ele as regras da arena. Na página dois ele já dorme, sorrindo.
    }
    [cat] { $stars ->
       *[0] Aqui o gato é um deus, e sabe disso. Ele aceitou lutar com você, ou talvez esteja só se espreguiçando.
        [1] O gato fez de propósito. Ele lambe uma pata.
        [2] O gato pede para sair da arena. Depois pede para entrar. Depois pede para sair.
        [3] Os sacerdotes fizeram para ele um trono de ouro. Ele se senta na caixa em que o trono veio.
        [4] Tem meio rato na sua cama. Os sacerdotes dizem que é uma grande honra.
        [5] O gato já perdeu cinco das sete vidas para você, e começou a fazer as contas.
        [6] O gato dorme em cima dos seus pés. Por lei, você não pode se mexer até ele acordar. Você perde dois jantares.
    }
    [cleo] { $stars ->
       *[0] A rainha está ocupada, então Cleo fica no lugar dela. Faz isso há nove anos, e ainda lê a cola na mão.
        [1] Cleo diz: “Pode seguir para Roma, sai pela esquerda”. Não era para ler a última parte.
        [2] Ela fez as pazes com três países, porque se perdeu no roteiro.
        [3] Cleo escreve à rainha para perguntar quando ela volta. A carta é entregue a Cleo.
        [4] Chega um cartão-postal. A rainha de verdade agora cria abelhas, e diz que Cleo pode ficar com o chapéu.
        [5] Cleo lava a cola da mão. Diz uma coisa da própria cabeça, e até que sai muito bem.
        [6] A rainha Cleo contrata uma substituta e tira sua primeira folga. Passa o dia lutando com você.
    }
    [longus] { $stars ->
       *[0] O senador Longus gostaria de dizer algumas palavras antes da luta. Ele começou em março.
        [1] Ele chama a derrota de “vitória no sentido contrário”.
        [2] Longus abre uma CPI para descobrir quem está batendo nele.
        [3] A CPI conclui que deve ser você, mas pede mais prazo.
        [4] Ele diz “E, para concluir”. O povo sai correndo pelas ruas com a notícia.
        [5] Ele perdeu a voz. No silêncio, o Senado aprova quatrocentas leis.
        [6] A voz volta, e Roma inteira espera. “Boa luta”, diz Longus. É seu discurso mais famoso.
    }
    [flamma] { $stars ->
       *[0] Flama guarda a chama sagrada, que nunca se apagou. Ela diz isso meio rápido demais.
        [1] Ela cai, mas mantém a vela no alto. Algo no bolso dela faz barulho de caixa de fósforos.
        [2] “É para palitar os dentes”, diz Flama.
        [3] Tá bom, apagou uma vez. Ela estava resfriada.
        [4] Apaga quase toda quinta. Ela acende de novo na barraca do espetinho.
        [5] O sumo sacerdote sempre soube. No tempo dele, era no carrinho do pipoqueiro.
        [6] Flama decide que uma chama é eterna enquanto houver quem a acenda de novo. Ela paga um espetinho para você.
    }
    [androcla] { $stars ->
       *[0] Ândrocla cuida dos dentes dos leões da arena. Ela não tem o menor medo de você.
        [1] Lá do chão, ela olha para cima e diz que você precisa escovar melhor os do fundo.
        [2] Ela pergunta das suas férias bem na hora em que você está com a boca cheia de areia.
        [3] Os leões vieram assistir. Eles têm sorrisos lindos.
        [4] Ândrocla disse a eles que gladiador dá cárie. Por isso faz anos que nenhum é devorado.
        [5] Ela mesma está com dor de dente, mas não quer tratar. Tem medo de dentista.
        [6] Você segura uma das mãos dela, e um leão segura a outra. No fim, os três ganham um adesivo.
    }
    [rastrus] { $stars ->
       *[0] Rastrus alisa esta areia há quarenta anos, e já viu todos os truques. Tinha acabado de terminar quando você pisou.
        [1] Ele passa o rastelo na marca do tombo e pergunta: “Que tombo?”
        [2] Rastrus lê suas pegadas. Diz que você pensa demais com o pé esquerdo.
        [3] Ele ensinou todos os campeões de Roma, quase sempre à base de suspiros.
        [4] Você limpa os pés antes de entrar. Caiu um cisco no olho dele.
        [5] Ele leva você até o alto da arquibancada. De lá, as linhas na areia formam um desenho do mar.
        [6] Rastrus deixa você alisar um cantinho. Depois ele refaz, mas só uma vez.
    }
    [invicta] { $stars ->
       *[0] Invicta só pode se aposentar quando alguém a vencer. Ela espera há onze anos. Tudo o que quer é plantar repolho.
        [1] O Coliseu se cala. Então Invicta joga o capacete para o alto e comemora mais que todo mundo. Roma é sua.
        [2] Ela voltou, só para uma luta. Não consegue começar a horta, porque o correio extraviou as sementes.
        [3] Ela mesma as embalou, onze anos atrás, em um baú. Desenhou um repolho na etiqueta.
        [4] Há notícias de um homem com um baú. Ele foi visto no Egito, pedindo informação.
        [5] Batem no portão. “Entrega!”, diz Bubo. “Desculpa a demora. Assina aqui.”
        [6] O primeiro repolho é seu. Todo mundo da estrada veio jantar, e os gansos vieram de casaco.
    }
}
