## The scenes at the fair. scenes.ftl has the rules for writing them.

scenes-fair = { $effect ->
   *[find]
        <1> leva minhoca de verdade para a pescaria. Os peixes de plástico vêm todos, cada um com seu bombom.
        <1> elogia o cabelo da Monga depois do show. Ela chora e entrega uma lata de doces.
        <1> cochila no touro mecânico, bate o recorde e acorda com um <sweet> de troféu.
        <1> passa de blusa de lã pela máquina de algodão-doce e sai com estoque para o inverno.
        No tiro ao alvo, a mira é torta. A pontaria de <1> também. Bem no meio: caixa de bombons!
        <1> pede a maçã do amor em casamento. Ela aceita e vem morar na sacola, com a família toda.
        <1> devolve um parafuso da montanha-russa. O dono paga em doces e pergunta se não viu a porca.
    [lose]
        <1> enfrenta a fila do bate-bate com um <sweet> no bolso de trás. Na primeira batida, vira estofado.
        <1> gasta os doces em fichas. As fichas servem para entrar na fila das fichas.
        <1> mostra o algodão-doce no trem fantasma. A caveira agradece a peruca.
        <1> aposta doces em qual casinha o <animal> vai entrar. Ele prefere morar de aluguel.
        <1> abre a paçoca no alto do chapéu mexicano. Farofa para o bairro inteiro.
        <1> vê a sacola enorme no espelho mágico e sai distribuindo doces. Era só o espelho.
    [steal]
        <1> senta atrás de <2> na montanha-russa, de sacola aberta, e deixa o vento fazer o serviço.
        <1> joga a argola, acerta a sacola de <2> e exige o prêmio. O moço da barraca confirma.
        <1> lê a mão de <2>: “Vejo uma perda”. Pede para ler a outra, e vai levando os doces.
        No barco pirata, <1> saqueia os doces de <2>. Achou que fazia parte.
        <1> tira um <sweet> de trás da orelha de <2>. <2> aplaude, até conferir a sacola.
        <1> espera a trava do brinquedo baixar sobre <2>, e então escolhe os doces com toda a calma.
        <2> posa sem se mexer para a caricatura. <1> leva os doces, e sai ao fundo do desenho.
        <3> oferece a <2> uma música no alto-falante. Até o refrão, <1> já levou os doces de <2>.
    [out]
        <1> sai do trem fantasma com uma cara tão ruim que recebe proposta de emprego. Larga o jogo.
        <1> tenta fugir no carrossel. O Valentão só espera a próxima volta.
        <1> mergulha na piscina de bolinhas. As buscas recomeçam amanhã.
        <1> vê a Monga sacudir a grade e só para de correr na <place>.
        <1> se esconde na barraca do beijo. O primeiro da fila é o Valentão. <1> prefere ir embora.
        <1> pede “com emoção” ao moço do chapéu mexicano, e desce no México.
        <1> encosta no pula-pula na hora de esvaziar, e segue na dobra para a próxima cidade.
        <1> não alcança a altura mínima para a próxima rodada. É o Valentão quem segura a régua.
        <1> ganha um <animal> na rifa e vai para casa explicar.
        <1> faz uma baliza perfeita no bate-bate e sai do parque para buscar a carteira de motorista.
        <1> acha a saída do labirinto de espelhos. Pena que é também a saída do parque.
        <1> acerta a torta no palhaço. Sem o chantili, dá para ver que é o Valentão. Rua!
        O alto-falante avisa que a mãe de <1> espera na portaria. Usa o nome completo. Acabou.
        <1> desce o tobogã em um saco de batatas e vai direto para o caminhão da feira.
        <1> erra a marreta e acerta a ponta da gangorra. <2>, na outra, toca o sino e pousa em casa.
    [nothing]
        <1> fica duas horas na fila, chega à frente e pergunta do que é a fila.
        <1> tenta morder a maçã do amor. O amor não é correspondido.
        <1> faz sinal para o trem fantasma. Passa lotado.
        <1> dá oito voltas na roda-gigante e reclama que o motorista está enrolando.
        <1> pede ao palhaço um <animal> de bexiga. Ele enche uma e diz que é o bicho visto de longe.
        <1> e <2> batem no bate-bate, descem e esperam a perícia.
}
