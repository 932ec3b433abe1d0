## Quests

command-quests = Veja as três missões de hoje e o prêmio de cada uma

quests-title = 📜 Missões de hoje
quests-title-short = Missões
quests-try = Ver suas missões
quests-try-blurb = São três por dia, e todas dão prêmio.
quests-line = { $quest } · **{ $done }/{ $times }** · prêmio: { $pay }
quests-waiting = **Concluídas em dias anteriores**
quests-next = Novas missões chegam { $when }. Você pode trocar uma missão por dia. Você tem uma semana para resgatar o prêmio de uma missão concluída.
quests-all-off = Todos os jogos estão desativados neste canal. Tente `/quests` em outro.
quests-claim = Resgatar { $number }
quests-swap = Trocar { $number }
quests-claimed = 🎁 Você resgata **{ $pay }**.
quests-reason = missão
quests-lapsed = O prazo dessa missão acabou. Estas são as de hoje.
quests-no-swap = Você só pode trocar uma missão não concluída por dia. Amanhã tem missões novas.
quests-none-left = Os jogos ativos aqui não têm outra missão para dar.
quests-returned-lately = Seus dados aqui foram apagados há pouco tempo, então suas missões recomeçam { $when }.

quest = { $name ->
   *[play] Jogue { $times } partidas de Caça-Doces, Pay Day ou duelo até o fim
    [win] Vença { $times } partidas de Caça-Doces, Pay Day ou duelo, contra membros ou o computador
    [contest] Jogue { $times } partidas com outros membros
    [contest-won] Vença outro membro em qualquer jogo
    [royale] Entre em um `/candy royale`
    [party] Jogue uma `/candy party` até o fim
    [party-won] Vença uma `/candy party`
    [payday] Jogue { $times } partidas de Pay Day: `/payday start`
    [payday-won] Vença no Pay Day: `/payday start`
    [payday-party] Jogue uma `/payday party` até o fim
    [payday-party-won] Vença uma `/payday party`
    [lottery] Caia na Loteria no Pay Day: `/payday start`
    [duel] Lute um `/arena duel` até o fim
    [duel-won] Vença um `/arena duel`
    [double-blow] Escolha a melhor jogada { $times } vezes em um `/arena duel`
    [bout-won] Vença uma luta premiada: `/fight`
    [good-run] Vença três rodadas seguidas em uma luta premiada: `/fight`
    [league-won] Vença uma investida na liga: `/league`
    [beast] Enfrente a fera, ou comemore a queda dela: `/beast`
    [spin] Gire a roleta: `/wheel spin`
}

## Achievements

command-achievements = Conquistas obtidas, e as que faltam
    .member = De quem; por padrão, as suas

achievement-news = 🏅 Conquista
achievement-earned = { $members }: **{ $title }** ({ $how })
achievements-title = 🏅 Conquistas
achievements-summary = { $member } conquistou **{ $won }** de { $all }.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = Você pode mostrar no perfil um nome que tem 🎩, com `/title`. Cada ação conta até { $most } vezes por dia.

achievement-title = { $name ->
   *[first-win] Pé Direito
    [first-quest] Quebra-Galho
    [first-finery] Na Estica
    [first-bout] Primeira Estrela
    [first-temper] Tinindo
    [first-champion] Derruba-Gigante
    [finds-10] Armas até os Dentes
    [legendary-find] Xodó dos Deuses
    [good-runs-50] Livro Aberto
    [champions-6] Glória de Roma
    [all-stars] Constelação
    [finds-35] Arsenal Ambulante
    [first-league-win] Penetra
    [first-beast] Controle de Pragas
    [league-wins-50] Visita Indesejada
    [beast-attacks-30] Cutuca-Onça
    [last-blow] Toque Final
    [league-champion] Topo da Liga
    [beasts-8] Chefe do Zoológico
    [games-10] Aquecimento
    [spins-10] Leve Tontura
    [rivals-3] No Páreo
    [lottery-3] Fezinha
    [parties-3] Arroz de Festa
    [paydays-5] No Azul
    [payday-parties-3] Primeira Escolha
    [duels-5] Batismo de Fogo
    [royale] Última Bolacha do Pacote
    [streak-7] Gente da Casa
    [royales-10] Topa Tudo
    [blows-25] Telepata
    [jackpot] Sorte Grande!
    [quests-25] Pé na Estrada
    [contests-50] Boa Companhia
    [payday-cup] Destaque do Mês
    [duel-cup] Coroa de Louros
    [games-100] Velha Guarda
    [spins-100] Pião Humano
    [parties-25] Alma da Festa
    [paydays-50] Chefe das Finanças
    [duels-50] Terror da Areia
    [streak-30] Parte da Mobília
    [finery-10] Armário Cheio
    [royales-won-10] Pesadelo do Valentão
    [lottery-50] Sorte Suspeita
    [rivals-100] Pedra no Sapato
    [quests-200] Missão Cumprida
    [great-royale] Coroa de Açúcar
    [champion] Topo do Ranking
    [jackpots-10] Xodó da Roleta
    [streak-100] Reloginho
    [games-1000] Mora Aqui
}
achievement-how = { $name ->
   *[first-win] vencer uma partida
    [first-quest] resgatar uma missão
    [first-finery] comprar um título ou estilo de cartão
    [first-bout] vencer uma luta premiada
    [first-temper] aprimorar uma arma
    [first-champion] vencer o campeão de uma cidade
    [finds-10] achar 10 armas diferentes
    [legendary-find] achar uma arma lendária
    [good-runs-50] vencer três rodadas seguidas em 50 lutas
    [champions-6] vencer os seis campeões
    [all-stars] ganhar todas as estrelas da estrada
    [finds-35] completar a coleção de armas
    [first-league-win] vencer uma investida na liga
    [first-beast] ajudar a derrotar uma fera
    [league-wins-50] vencer 50 investidas na liga
    [beast-attacks-30] fazer 30 investidas contra feras
    [last-blow] dar o golpe final em uma fera
    [league-champion] liderar a liga no fim de uma semana
    [beasts-8] ajudar a derrotar 8 feras
    [games-10] terminar 10 partidas
    [spins-10] girar a roleta 10 vezes
    [rivals-3] vencer 3 partidas contra membros
    [lottery-3] cair na Loteria 3 vezes
    [parties-3] vencer 3 Festas dos Doces
    [paydays-5] vencer 5 partidas de Pay Day
    [payday-parties-3] vencer 3 Festas do Pay Day
    [duels-5] vencer 5 duelos
    [royale] vencer um Candy Royale
    [streak-7] pegar o presente diário 7 dias seguidos
    [royales-10] entrar em 10 royales
    [blows-25] escolher a melhor jogada 25 vezes em duelos
    [jackpot] ganhar um prêmio muito raro na roleta
    [quests-25] resgatar 25 missões
    [contests-50] terminar 50 partidas com membros
    [payday-cup] vencer um torneio de Pay Day
    [duel-cup] vencer um torneio de duelos
    [games-100] terminar 100 partidas
    [spins-100] girar a roleta 100 vezes
    [parties-25] vencer 25 Festas dos Doces
    [paydays-50] vencer 50 partidas de Pay Day
    [duels-50] vencer 50 duelos
    [streak-30] pegar o presente diário 30 dias seguidos
    [finery-10] comprar 10 títulos ou estilos de cartão
    [royales-won-10] vencer 10 royales
    [lottery-50] cair na Loteria 50 vezes
    [rivals-100] vencer 100 partidas contra membros
    [quests-200] resgatar 200 missões
    [great-royale] vencer um royale de 24 membros ou mais
    [champion] liderar um ranking no fim da temporada
    [jackpots-10] ganhar 10 prêmios muito raros na roleta
    [streak-100] pegar o presente diário 100 dias seguidos
    [games-1000] terminar 1.000 partidas
}

## Titles and card styles

command-title = Escolha o título e o estilo de cartão do seu perfil
    .title = Um que você ganhou ou comprou
    .style = Um que você comprou

title-title = 🎩 Seu guarda-roupa
title-advice = `/title` muda o que seu perfil mostra. Você consegue mais em `/achievements`, em `/shop` e ao liderar um ranking no fim da temporada.
title-titles = Títulos
title-styles = Estilos de cartão
title-none = Sem título
style-none = Básico
title-champion = { $board }: 1º lugar, temporada { $season }
title-not-yours = Você não tem título nem estilo de cartão com o nome { $typed }. `/title` sem opções lista o que você tem.
title-not-wearable = { $title } é uma conquista que não dá título. Em `/achievements`, as que dão título têm um 🎩.
title-not-won = Você ainda não conquistou { $title }. Para isso, precisa { $how }.
title-button-profile = Meu perfil

finery-reason = título ou estilo de cartão
finery-worn = Já está no seu `/profile`.
finery-good = { $is_style ->
    [yes] Estilo de cartão: { $name }
   *[no] Título: { $name }
}
finery-terms = { $is_style ->
    [yes] São cores novas para o cartão do seu `/profile`. Elas são suas para sempre.
   *[no] Ele aparece abaixo do seu nome no `/profile`, e é seu para sempre.
} Isso não dá vantagem em nenhum jogo.
finery-name = { $name ->
   *[dabbler] Café com Leite
    [meadow] Campina
    [sweet-tooth] Formiguinha
    [dice-whisperer] Fala com os Dados
    [lagoon] Lagoa
    [night-owl] Coruja da Madrugada
    [coupon-clipper] Mão de Vaca
    [sand-in-my-shoes] Areia no Chinelo
    [bubblegum] Chiclete
    [professional-spectator] Plateia Profissional
    [goose-tamer] Babá de Capivara
    [lucky-sock] Meia da Sorte
    [ember] Brasa
    [rules-lawyer] Fiscal de Regras
    [toffee-baron] Magnata da Paçoca
    [comeback-kid] Especialista em Viradas
    [carnival] Carnaval
    [snack-strategist] Estrategista do Lanche
    [crowd-favourite] Xodó da Torcida
    [moonlight] Luar
    [fortunes-friend] Pé-Quente
    [keeper-of-keys] Sentinela das Chaves
    [high-roller] Bala na Agulha
    [imperial] Imperial
    [lion-whisperer] Fala com Leões
    [sandal-collector] Fã de Sandálias
    [early-bird] Acorda com o Galo
    [olive-expert] Ás da Azeitona
    [last-minute] No Último Minuto
    [bullys-nightmare] Terror dos Valentões
    [chariot-racer] Ás da Biga
    [toga-model] Modelo de Toga
    [one-more-game] Só Mais Uma
    [almanac] Enciclopédia Viva
    [pirate-of-ostia] Pirata de Óstia
    [volcano-proof] À Prova de Vulcão
    [hydra-barber] Penteia a Hidra
    [oracle] Oráculo de Plantão
    [marble-statue] Futura Estátua
    [well-connected] Chama César de Você
    [tycoon] Peixe Grande
    [living-legend] Lenda Viva
    [solid-gold] Ouro Maciço
    [owns-the-place] Manda no Pedaço
}
