## Ranch Trouble

ranch-title = Confusão no Rancho
ranch-loading = Atiçando o fogo…
ranch-new-game = Novo jogo
ranch-levels = Fases
ranch-level-1 = O Gato
ranch-level-2 = A Anjinha
ranch-level-3 = O Dia Seguinte
question-abandon-title = Largar o outro serviço?
question-abandon = Você tem um serviço pela metade. Começar outro abandona esse.
question-abandon-yes = Começar outro
ranch-next = Próximo
ranch-flashback = Ontem à noite…
ranch-happy-ending = Um final feliz
ranch-bad-ending = Xiii…
ranch-won = Um brinco!
ranch-lost = Chegaram!
ranch-time-left = Tempo restante
ranch-still-broken = Falta arrumar
ranch-to-spare = { $time } de sobra
ranch-to-hall = O corredor
ranch-next-job = Próximo serviço
ranch-practice = Treino
ranch-practice-untimed = Treino: sem relógio nem estrelas
ranch-practised = É assim que se faz! Agora desligue o treino no corredor e corra contra o relógio por Sementes Raras.

## Grandpa sends the player there

hint-neighbours = A Mirtha, aqui do lado, está em apuros. Dê uma mão: os vizinhos pagam em Sementes Raras!
ranch-errand-1 = Prometi à empregada da Mirtha uma mão com aquele gato. Vá lá: cada estrela é uma Semente Rara para a fazenda.
ranch-errand-2 = A fama corre! O Brian está tomando conta da irmã. E tomando um baile.
ranch-errand-3 = O Tincho deu uma festa. Deu para ouvir do celeiro. Acuda o rapaz antes que os pais cheguem.
ranch-errand-done = A rua inteira está um brinco. Se sobrou alguma estrela, dali ainda sai semente.

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = O convidado
ranch-warning = { $who } vai aprontar!
ranch-broke = De novo: { $damage }
ranch-pick-up = Pegar: { $tool }
ranch-needs = Troque para: { $tool }
ranch-needs-finding = Primeiro ache: { $tool } ({ $place })
ranch-too-far = Chegue perto
ranch-step = { $damage }: passo { $step } de { $steps }
ranch-clock-waits = O relógio espera
ranch-tool-hands = Mãos vazias
ranch-tool-needle = Agulha e linha
ranch-tool-tape = Fita adesiva
ranch-tool-glue = Cola
ranch-tool-screwdriver = Chave de fenda
ranch-tool-rag = Pano
ranch-tool-bucket = Balde
ranch-tool-broom = Vassoura
ranch-tool-hammer = Martelo e pregos
ranch-tool-paint = Tinta
ranch-tool-spray_bottle = Borrifador
ranch-tool-rattle = Chocalho
ranch-place-by-armchair = ao lado da poltrona
ranch-place-piano-stool = no banco do piano
ranch-place-under-mirror = sob o espelho
ranch-place-sofa-window = entre o sofá e a janela
ranch-place-sofa = no sofá
ranch-place-play-table = na mesinha de brincar
ranch-place-by-door = ao lado da porta
ranch-place-by-toy-chest = junto ao baú de brinquedos
ranch-place-by-window = perto da janela
ranch-place-bedside = na mesa de cabeceira
ranch-place-toy-chest = sobre o baú de brinquedos
ranch-place-workbench = na bancada do quintal

## Lessons

ranch-lesson-goal = Deixe tudo em ordem ao mesmo tempo antes de o tempo acabar. Cada estrela nova paga uma Semente Rara.
ranch-lesson-walk =
    { $device ->
        [touch] Arraste no lado esquerdo para andar e no direito para olhar.
        [gamepad] Ande com o analógico esquerdo e olhe com o direito.
       *[other] Ande com { $move } e olhe em volta com o mouse.
    }
ranch-lesson-mend =
    { $device ->
        [touch] Olhe a bagunça de perto e segure o botão redondo até encher a barra.
        [gamepad] Olhe a bagunça de perto e segure A ou um gatilho até encher a barra.
       *[other] Olhe a bagunça de perto e segure o botão do mouse até encher a barra.
    }
ranch-lesson-find =
    { $device ->
        [touch] Pegue isto: { $tool } ({ $place }). Chegue perto, olhe e toque no botão redondo.
        [gamepad] Pegue isto: { $tool } ({ $place }). Chegue perto, olhe e aperte A.
       *[other] Pegue isto: { $tool } ({ $place }). Chegue perto, olhe e clique.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Toque em uma ferramenta embaixo para pegá-la.
        [gamepad] Troque de ferramenta com os botões superiores.
       *[other] Troque de ferramenta com os números ou a roda do mouse.
    }
ranch-lesson-calm = { $who } vai estragar tudo de novo! Rápido, use isto: { $tool }.
ranch-lesson-arm = { $who } estraga o que você arruma. Isto dá um bom sossego: { $tool } ({ $place }).
question-restart-title = Recomeçar?
question-restart = O que você já arrumou volta a ficar bagunçado.
question-restart-yes = Recomeçar
