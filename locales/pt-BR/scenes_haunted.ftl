## The scenes in the haunted house. scenes.ftl has the rules for writing them.

scenes-haunted = { $effect ->
   *[find]
        <1> empresta um pente à Loira do Banheiro, que paga em bombons e finalmente libera o banheiro.
        <1> tem coragem de olhar no saco do Homem do Saco. É paçoca, e ele estava louco para dividir.
        <1> raspa o caldeirão da Cuca. Era brigadeiro, e ela detesta lavar panela.
        <1> canta para o bicho-papão dormir. Ninguém nunca tinha cantado, e ele dá um <sweet>.
        <1> quebra um espelho e ganha sete anos de açúcar. A maldição veio com erro de digitação.
        <1> doa um lençol de elástico. O fantasma adora o caimento e retribui com cocadas.
        <1> ouve o armário gemer, abre e acha um <sweet>. O armário agradece: estava entalado.
    [lose]
        <1> dá um <sweet> à múmia, que jura que devolve. Está enrolando há três mil anos.
        <1> topa com uma alma penada e fica com pena. Lá se vão as balas.
        <1> grita de susto com a boca cheia de jujubas. Estão no teto até agora.
        <1> pede à Mula sem Cabeça que ilumine os chocolates um instantinho.
        <1> passa uma noite na casa e paga, em doces, duzentos anos de condomínio atrasado.
        <1> deixa a bruxa testar um feitiço nos doces. Viram um <animal>, que não quer conversa.
    [steal]
        <1> puxa o pé de <2> à noite. O pé de moleque.
        <1> leva os doces de <2> e diz que foram desta para uma melhor. A melhor é a sacola de <1>.
        <1> conta a <2> a lenda do <sweet> que sumiu. <2> não acredita, até olhar a sacola.
        <1> apaga a luz do corredor de graça. Para acender, cobra doces de <2>.
        <2> tapa os olhos na parte que dá medo. <1> vai se servindo e dizendo “ainda não olha”.
        <1> veste a armadura e estende a mão. <2> acha que é um cabide e pendura os doces.
        <2> treme tanto que as balas pulam do bolso. <1> vem atrás com um balde, fazendo “buuu”.
        <3> pergunta “tem alguém aí?”. “Não”, responde <1>, saindo com os doces de <2>.
    [out]
        <1> vê a vassoura atrás da porta, entende o recado e vai embora nela.
        <1> chama a Loira do Banheiro três vezes. Ela vem, de inspetora, e manda <1> para a diretoria.
        <1> tenta atravessar a parede como os fantasmas. A parede é de gesso, e lá fora é fora do jogo.
        <1> oferece um osso ao lobisomem. Era do esqueleto, que põe <1> para fora, pulando em um pé só.
        <1> se esconde sob um lençol, mas é dia de lavar roupa. Passa o resto do jogo no varal.
        <1> tira a teia da sala, para ajudar. Era herança de família. Rua!
        <1> abre a cortina para arejar. O vampiro, de pijama, pede que se retire.
        <1> entra no guarda-roupa para se esconder e sai na <place>, sem saber explicar.
        <1> diz que não acredita em fantasmas. Os fantasmas deixam de acreditar em <1>, que some do jogo.
        <1> se enfia embaixo da cama. O monstro aponta a plaquinha: lotação máxima, um. Fora!
        <1> prova a poção, vira um <animal> e descobre que o prédio não aceita animais.
        <1> sente um bafo na nuca e torce para ser assombração. É o Valentão. Fim de jogo.
        <1> diz à bruxa que a sopa da vó é melhor. Puf! Está na casa da vó.
        <1> entra no cortejo dos zumbis achando que é bloco. Só volta na Quarta-Feira de Cinzas.
        <1> puxa um livro da estante. A parede gira e deixa <2> na calçada, fora do jogo.
    [nothing]
        <1> ouve móveis se arrastando de madrugada. Os fantasmas também: é o vizinho de cima.
        <1> pergunta ao esqueleto se cansa trabalhar à noite. São os ossos do ofício.
        <1> percebe que o retrato segue todo mundo com os olhos, e segue de volta, por educação.
        <1> desce ao porão e solta um grito de pavor. Era a conta de luz.
        <1> invoca um espírito e ouve que sua ligação é muito importante. Aguarda na linha.
        <1> e <2> veem um vulto de <animal> no corredor. É um <animal>, o que levanta outras questões.
}
