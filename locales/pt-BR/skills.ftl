## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Marretada
    [trickster] Malandragem
    [riposte] Contragolpe
    [thick-skin] Casca Grossa
    [light-feet] Pés Leves
    [iron-guard] Guarda de Ferro
    [shove] Empurrão
    [stonewall] Paredão
    [momentum] Embalo
    [payback] Troco
    [wary] Pé Atrás
    [tiebreaker] Desempate
    [dancer] Ginga
    [fast-start] Arrancada
    [warm-up] Aquecimento
    [stamina] Resistência
    [cornered] Sufoco
    [finisher] Golpe Final
    [spite] Pirraça
    [second-wind] Novo Fôlego
    [applause] Aplausos
    [seen-it] Essa é Velha
    [underdog] Zebra
    [untouchable] Intocável
}
skill-effect = { $skill ->
   *[crusher] Um Ataque que vence causa { $percent }% mais dano.
    [trickster] Uma Finta que vence causa { $percent }% mais dano.
    [riposte] Uma Defesa que vence causa { $percent }% mais dano.
    [thick-skin] Você sofre { $percent }% menos dano quando seu Ataque perde.
    [light-feet] Você sofre { $percent }% menos dano quando sua Finta perde.
    [iron-guard] Você sofre { $percent }% menos dano quando sua Defesa perde.
    [shove] Você causa { $percent }% mais dano em um empate.
    [stonewall] Você sofre { $percent }% menos dano em um empate.
    [momentum] Vencer uma rodada logo depois de vencer outra causa { $percent }% mais dano.
    [payback] Vencer uma rodada logo depois de perder outra causa { $percent }% mais dano.
    [wary] Você sofre { $percent }% menos dano ao perder duas rodadas seguidas.
    [tiebreaker] Você causa { $percent }% mais dano na rodada depois de um empate.
    [dancer] Vencer uma rodada causa { $percent }% mais dano se você mudou de jogada.
    [fast-start] Você causa { $percent }% mais dano na rodada 1.
    [warm-up] Você sofre { $percent }% menos dano nas rodadas 1 e 2.
    [stamina] Você causa { $percent }% mais dano a partir da rodada 5.
    [cornered] Você causa { $percent }% mais dano quando tem menos da metade da saúde.
    [finisher] Você causa { $percent }% mais dano a quem tem menos da metade da saúde.
    [spite] Você causa { $percent }% mais dano na rodada que perde.
    [second-wind] Uma Defesa que vence cura você em { $percent }% do dano que causa.
    [applause] Uma Finta que vence cura você em { $percent }% do dano que causa.
    [seen-it] Você sofre { $percent }% menos dano quando o oponente repete a jogada.
    [underdog] Você sofre { $percent }% menos dano enquanto sua barra de saúde for a menor.
    [untouchable] Você sofre { $percent }% menos dano na rodada que vence.
}
skills-do-not-add-up = As habilidades não se somam. Em cada rodada, só contam seu melhor bônus de dano, sua melhor proteção e sua melhor cura.
skills-replace = Escolha uma habilidade para substituir { $skill }

command-arena-skills = Escolha as duas habilidades que você leva para os duelos
duel-skills-title = ✨ Suas habilidades de duelo
duel-skills-intro = Você leva duas habilidades para toda luta contra outro membro. Você pode escolher entre todas, e trocar é de graça.

weapon-bonus = { $stance } causa { $percent }% mais dano
find-name = { $find ->
   *[practice-sword] Espada de Treino
    [frying-pan] Frigideira
    [broom] Vassoura Invocada
    [ham] Pernil Inteiro
    [sling] Estilingue de Pastor
    [sandal] Chinelo de Mãe
    [fishing-rod] Vara de Pescar
    [olives] Saco de Azeitonas
    [candle] Vela de Aniversário
    [wishbone] Ossinho da Sorte
    [bell] Sineta do Jantar
    [quill] Pena Venenosa
    [trident] Garfo de Netuno
    [axe] Orgulho do Lenhador
    [hammer] Martelo do Juiz
    [hunting-bow] Arco Reserva de Diana
    [net] Rede Embolada
    [discus] Prato Olímpico
    [hourglass] Ampulheta sem Pressa
    [scroll] Textão em Pergaminho
    [amphora] Jarro sem Fundo
    [chain] Coleira de Cérbero
    [tusk] Presa do Grande Javali
    [claw] Pinça do Caranguejo-Rei
    [beehive] Colmeia Ocupada
    [boomerang] Graveto Fiel
    [scorpion] Escorpião de Bolso
    [mirror] Espelho da Medusa
    [snake-staff] Cobra do Doutor
    [mask] Máscara de Duas Caras
    [column] Coluna de Sustentação
    [toothpick] Palito de Hércules
    [thunderbolt] Raio Emprestado
    [love-bow] Arco do Cupido
    [moon] Fatia da Lua
    [volcano] Vesuvinho
}
rarity = { $rarity ->
   *[common] ⚪ Comum
    [rare] 🔵 Rara
    [epic] 🟣 Épica
    [legendary] 🟡 Lendária
}
