## Ranch Trouble

guide-ranch-title = { ranch-title }
guide-ranch-about = Consertos em primeira pessoa: arrume a casa antes que os donos cheguem.
guide-ranch-intro = As casas dos vizinhos estão de pernas para o ar, e os donos estão a caminho. Arrume tudo a tempo, em primeira pessoa, enquanto alguém insiste em desfazer o seu trabalho. Logo cedo na história, o Vovô manda você do celeiro para lá, mas Confusão no Rancho fica na tela inicial desde o começo, e você pode fazer os serviços em qualquer ordem.
capture-ranch-hall = O corredor tem uma porta para cada serviço, com o tempo e as suas estrelas.
guide-ranch-play = Como jogar
guide-ranch-play-start = Na porta da frente, “{ ranch-new-game }” e “{ ranch-levels }” levam ao corredor, e nenhum dos dois apaga as suas estrelas. Escolha uma porta, e uma história em quadrinhos conta o que aconteceu; dá para pular. O relógio começa no seu primeiro movimento.
capture-ranch-1-opening = Cada serviço abre com quadrinhos, e termina com um final feliz ou nem tanto.
guide-ranch-play-text =
    Chegue perto de algo estragado, olhe para ele ou para perto dele e use a ferramenta certa até a barra encher. Se você soltar ou desviar muito o olhar, essa etapa recomeça. Algumas coisas pedem uma segunda etapa, muitas vezes com outra ferramenta.

    Você vence no instante em que tudo está em ordem ao mesmo tempo, e perde quando o tempo acaba. O canto da tela lista o que falta no cômodo, com as ferramentas que cada coisa pede. Pause para ver a casa inteira.
guide-ranch-helps = O corredor tem duas opções de ligar e desligar. Com “{ setting-auto-tool }”, uma ferramenta que você já achou vem sozinha para a mão quando é necessária. O “{ ranch-practice }” não tem relógio nem dá estrelas; ele não é salvo, e não mexe em um serviço pela metade.
guide-ranch-tools = Ferramentas
guide-ranch-tools-text = Você começa de mãos vazias, o que basta para algumas coisas. As ferramentas ficam espalhadas pela casa e brilham: olhe para uma e aperte para pegá-la. Ela é sua até o fim do serviço, e nunca se gasta. Você alcança coisas a até { $reach }. Com a ferramenta errada na mão, o rótulo da coisa estragada diz qual é a certa. Se você ainda não a achou, o rótulo diz onde ela está, e tentar mesmo assim ativa um marcador que aponta para ela.
guide-ranch-trouble = Quem apronta
guide-ranch-trouble-text =
    Toda casa tem alguém que apronta: vai até algo que você arrumou e estraga de novo, com todas as etapas. Antes vem um aviso, com um som e uma seta que aponta para quem vai aprontar.

    Use o borrifador ou o chocalho em quem apronta, a até { $reach }, para impedir a travessura. Primeiro vem o atordoamento, e depois a birra. Até a birra passar, nada é estragado, e não dá para atordoar de novo.
capture-ranch-stunned = July, atordoada pelo chocalho.
guide-ranch-stars = Estrelas e sementes
guide-ranch-stars-text = Toda vitória dá uma estrela. Para ganhar mais, termine com pelo menos o tempo abaixo sobrando no relógio. Cada estrela nova paga uma Semente Rara à sua fazenda, uma só vez, para gastar na { $bank }. Um resultado pior nunca tira uma estrela.
guide-ranch-jobs = Os serviços
guide-ranch-jobs-text = A tabela de cada cômodo lista o que arrumar, com a ferramenta de cada etapa e por quanto tempo usá-la.
guide-ranch-story-1 = Mirtha vai trazer as amigas para casa, e jura que o gato dela é comportado. A sala diz o contrário. Até você vencê-lo pela primeira vez, este serviço ensina os controles, e o relógio e o gato esperam você andar, pegar uma ferramenta e consertar alguma coisa.
guide-ranch-story-2 = Brian devia estar cuidando da irmãzinha. Ela queria atenção, mas o que achou foi o quarto dos pais.
guide-ranch-story-3 = Os pais do Tincho viajaram no fim de semana, e a festa dele saiu do controle. As ferramentas ficam todas no mesmo lugar. Na primeira vez que você entra em cada cômodo, uma lembrança mostra como ele ficou assim, e o relógio espera.
guide-ranch-hero-susana = Você é Susana, a governanta, já idosa.
guide-ranch-hero-brian = Você é Brian, o irmão mais velho.
guide-ranch-hero-tincho = Você é Martín, um adolescente conhecido como Tincho.
guide-ranch-owner-mirtha = Mirtha chega em { $time }.
guide-ranch-owner-mother = Sua mãe chega em { $time }.
guide-ranch-owner-parents = Seus pais chegam em { $time }.
guide-ranch-calm = { $who } apronta, e se acalma com:
guide-ranch-find = Ferramentas para achar:
guide-ranch-continue = Sair e continuar
guide-ranch-continue-text = A pausa congela o relógio. Se você sair de um serviço ou fechar o jogo, ele é salvo como está, e “{ title-continue }”, na porta da frente ou no corredor, o retoma. Só um serviço pela metade fica guardado, então o jogo pergunta antes de você começar outro.
guide-ranch-controls-text = Durante um serviço o ponteiro do mouse fica oculto, e pausar o traz de volta. A tecla que usa a ferramenta é a sua tecla de pisão, então ela muda se você escolher outra. Não dá para correr nem pular.
guide-ranch-comfort-text = Se a primeira pessoa causa enjoo, desligue “{ setting-head-bob }”, ligue “{ setting-centre-dot }” e experimente aumentar “{ setting-field-of-view }”. “{ setting-sensitivity }” e “{ setting-invert }” mudam como você olha em volta, e “{ setting-use-mode }” pode poupar você de segurar o botão. Tudo isso fica na porta da frente e no menu de pausa: veja { $settings }.
guide-ranch-tip-tool = Antes de trocar de ferramenta, faça tudo o que está por perto e pede a que você tem na mão.
guide-ranch-tip-calm = Não é preciso esperar o aviso. Acalme quem apronta sempre que passar perto, e principalmente antes dos últimos consertos.
guide-ranch-tip-steps = Só o que está pronto é estragado, então um conserto ao qual falta uma etapa está a salvo.
