# Model-written translation of ../en/letters.ftl.

letter-greeting = Meu chuchu,
letter-signature = Um beijo, Vovô
letter-start = Mãos à obra
letter-close = Valeu, Vovô

letter-welcome =
    Meus joelhos se aposentaram, e eu vim morar na praia com eles. A fazenda é sua.

    Talvez eu tenha deixado de capinar por um ano ou nove. Tem mato que já criou até cara. Se fizer careta, faça de volta.

    Trabalhe até acabar o fôlego, cate cada moeda e gaste tudo no celeiro. Um campo de cada vez. Se achar a lata de sementes da sua avó, saia de perto.
letter-field-orchard =
    O carteiro disse que já dá para ver a porteira. Ele nem lembrava que a gente tinha uma.

    Agora é o pomar da sua avó. Foi lá que pedi a mão dela, com carrapicho nas duas meias. Eles são mais duros que o mato, então afie essa enxada.
letter-field-flats =
    O pomar, já? Mostrei sua carta para todo mundo no píer. Para uma gaivota, mostrei duas vezes.

    Agora, a várzea. Olho nas formigas: elas levam qualquer moeda que ficar dando sopa. Com um bom pisão, mudam de ideia.
letter-field-marsh =
    Calce as botas: você vai pro brejo. Cortei aquelas árvores há quarenta anos, e os tocos ainda não me perdoaram.

    Demoram a sair, mas pagam bem. E se ouvir os cogumelos cochichando sobre um rei, não dê bola. Por enquanto.
letter-field-hollow =
    Eu lhe devo a verdade. Anos atrás, achei um cogumelinho na grota e, de brincadeira, fiz para ele uma coroa de tampinha de garrafa.

    Ele levou a sério.

    Limpe a grota e ele vai sair para defendê-la. Sinto muito. E sinto muito orgulho de você.
letter-king =
    Esse tremor é ele. A partir de amanhã, o Rei Cogumelo vem todo dia cedo, até você vencê-lo.

    Arranque o bando para cansá-lo, depois mostre a sola da bota. Se ele ainda estiver de pé ao anoitecer, jante, passe no celeiro e tente de novo.
letter-farewell =
    Você conseguiu. Deu para ouvir daqui a coroa caindo.

    Lidei cinquenta anos com essa terra e nunca a vi tão bonita. Sua avó está dançando no píer, e a gaivota foi embora.

    Volto domingo. Vá passando o café. Vou sentar na varanda e avisar que faltou um pedacinho ali.
letter-replanting =
    Levei trinta anos para aprender isto: a fazenda cresce melhor quando a gente tem coragem de recomeçar.

    Quando quiser, vá à sementeira e replante. Você abre mão de moedas, melhorias e campos, e ganha Sementes Raras e terra mais rica. Quanto mais longe tiver ido, mais sementes.
letter-second-harvest =
    Então você passou o arado em tudo. Haja coragem! Destranquei meu galpão, e cada safra vai trazer engenhocas novas para o celeiro.

    Gaste as sementes antes de sair. O mato volta mais forte, mas você também.

letter-wilds-1 =
    Achei um mapa velho na minha outra calça, e a fazenda vai mais longe do que eu pensava. No próximo pedaço está escrito “{ $field }”.

    Nunca pus os pés lá. Depois me conte como é.
letter-wilds-2 =
    Os vizinhos chamam o próximo campo de “{ $field }”. Também chamam de “aquela selva”, mas não na minha frente.

    Mostre o que a nossa família faz com uma enxada.
letter-wilds-3 =
    Próxima parada: “{ $field }”. Acho que ganhei esse campo no dominó.

    Se a coisa empacar, replantar não é vergonha. E ainda rende sementes.
letter-wilds-4 =
    Olha aonde você chegou: “{ $field }”! Já perdi um bom chapéu aí.

    Se algo aparecer com ele, dê bom-dia. Depois, um pisão.
