- name: vaginal discharge or itch
  level: ROUTINE
  system: reproductive
  ages: [16, 75]
  sex: female
  onset: days
  pain: [0, 2]
  lay:
    - he has [thrush] again after a course of antibiotics
    - I have a [thick white discharge] and [itching] down there
    - he has noticed a [fishy smell] but has no pain or fever
    - this [yeast infection] is driving me out of my mind
    - his [vulva is itchy] since he changed soap
    - I have more [vaginal discharge] than usual and would like a swab
    - he has [dryness] and [mild soreness] during sex since the menopause
    - I think my [BV] is back, the same [thin grey discharge]
    - he has a [small painless bump] on his labia after shaving
    - my [private parts itch] and the pharmacy cream only half worked
    - he has a [cottage cheese discharge] and is otherwise well
    - I feel [a bit irritated] around my vagina, no tummy pain
    - he has an [itchy vagina] and nothing else wrong
    - I have [creamy stuff] in my knickers and it [itches a bit]
    - he notices a [vaginal odour] after his period and feels well
    - my [lady bits are itchy] after a week in a wet swimsuit
    - he wants a fluconazole pill for his usual [candida]
    - I have [clumpy curd like discharge], no cramps or temperature
    - his [labia are chafed] from panty liners
    - my [vag smells off] and I am mortified
    - he has a [frothy yellowish discharge] with no belly pain
    - I get [clear stretchy mucus] mid cycle and wonder if that is normal
    - he has been [mildly sore] down below since douching
    - my [crotch itches] like mad and Monistat usually fixes it
    - he would like estrogen cream for [vaginal thinning]
    - I have [slight stinging] outside my vagina from scented wipes
    - he needs more ointment for his [vulval lichen sclerosus]
    - my [underwear gets stained] by a [milky fluid] but nothing hurts
    - he gets [feminine itching] whenever he wears tight leggings
    - I think my [pH is off], there is a [sour smell] downstairs
    - his [front passage] feels [dry and scratchy]
    - a new lubricant left my [vulva slightly pink] and [tickly]
    - he wants Canesten pessaries for [white discharge]
    - my [intimate area] is [a little raw] from scratching, otherwise I am fine
    - I've been [itchy down below] since a week in a wet swimsuit, with some [cottage cheese stuff], otherwise I'm right as rain
    - there's a [fishy smell] and [thin grey discharge] after my period each month, no tummy pain and I'm not pregnant
    - I'm mortified and imagining the worst, but it's just a [mild vulval itch] since switching bubble bath, no sores, bleeding or fever
    - I am having [white discharge] from two weeks with little [itching in private part], household work I am doing normally
    - he thinks it's another [yeast infection] from living in gym leggings, the drugstore cream helped some and he's at work as usual
    - in my intimate place it [scratches a little] and there is [more fluid] than usual, no pain when I make pee
    - the [itch] in my lady bits is driving me insane on long drives, though there's no temperature or pelvic pain and I feel well
    - he's had some [vaginal dryness] and [irritation] for a few months and would like to ask about a cream when there's a slot
    - he has [vaginal itching] and [slight redness] and feels fine in himself
    - I have an [odd discharge] with some [odour] and nothing else
  brief:
    - I have [thrush]
    - he has a [yeast infection]
    - '[vaginal itching]'
    - I'm [itchy down there]
    - he has [vaginal discharge]
    - '[white discharge]'
    - my [vagina itches]
    - he thinks it's [thrush] again
  clinical:
    - '[vaginal discharge]'
    - '[vulvar itching]'
    - '[candidiasis]'
    - '[vaginitis]'
    - ?[bacterial vaginosis]
    - '[PV discharge], no pelvic pain, afebrile, not pregnant'
    - '[vulval pruritus] post abx, [white d/c]'
    - postmenopausal [vaginal dryness], no bleeding, wants cream
    - '[yeast infection]'
    - '[vaginal odor]'
    - '[vulvovaginitis]'
    - '[leukorrhea]'
    - '[atrophic vaginitis]'
    - '[pruritus vulvae]'
    - '[vaginal irritation]'
    - '[vaginal thrush]'
    - '[recurrent VVC], requests fluconazole'
    - '[trichomoniasis] on swab, abdomen nontender'
    - '[physiological discharge], wants reassurance'
    - '[Gardnerella] on HVS, for metronidazole'
    - '[vulvar dermatitis] from pads, mild'
    - '[curdy vag d/c], systemically well'
    - '[genitourinary syndrome of menopause], topical oestrogen'
    - '[lichen sclerosus], stable, [vulvar itch]'
    - recurrent [yeast infection]
    - '[malodorous vag discharge], abdo soft, requests swabs'
  extras: [itching, mild redness, odour, slight stinging, dryness]

- name: sexual health and contraception
  level: ROUTINE
  system: reproductive
  ages: [17, 55]
  onset: none
  lay:
    - he wants an [STI check] before starting a new relationship
    - I was told to get [tested for chlamydia] and have no symptoms
    - he has a few [genital warts] he would like removed
    - the [condom broke] and I want a sexual health screen
    - he would like to talk about [birth control] choices
    - my life is over, my swab came back [positive for gonorrhea] and I need the injection
    - he has a [slight discharge] after unprotected sex but no pain or fever
    - my usual [herpes sores] are back and I want the tablets
    - he is asking for a [fertility check] after a year of trying
    - I would like an [STD panel] for peace of mind
    - he is bothered by a [low sex drive] and wants advice
    - I think I caught [crabs], I am [itchy] in my pubic hair
    - he would like an [HIV test] and feels completely healthy
    - I want to start [PrEP] and need the baseline bloods
    - he had a one night stand and wants [checking for infections]
    - my ex texted about having [the clap], so I want [swabs]
    - he is here for [free condoms] and safer sex advice
    - I need a [refill of the pill] before my pack ends
    - he is due his [Depo shot] this week
    - I would like the [contraceptive implant] taken out of my arm
    - he is asking about the [HPV vaccine]
    - I need a [syphilis blood test] because a clinic traced me as a contact
    - he has [cauliflower like bumps] on his genitals that do not hurt
    - my home kit showed [chlamydia] and I just need the doxycycline
    - he wants a [retest] to be sure his sex infection has gone
    - I am thinking about [getting sterilised] and have questions
    - he would like to [switch contraceptives] to the patch or ring
    - I am convinced I have [VD] after a hookup, though nothing is wrong
    - he has [lost his libido] and it is straining his relationship
    - I want [preconception advice] before we try for a baby
    - he has a [small drip] from his urethra and otherwise feels normal
    - I get [tingling] before a [genital herpes] outbreak and need valacyclovir
    - he works in the sex industry and needs his [quarterly screening]
    - I would like a [copper coil fitted] at some point
    - I keep forgetting my pill on night shifts and fancy switching to [the coil] or [an implant], whichever is less faff
    - he's been seeing someone new for a month and would like a [full screening] before ditching the condoms, no symptoms at all
    - I'm terrified I caught HIV from a toilet seat last year, I feel perfectly healthy but want a [test for reassurance]
    - we are newly married and not planning a baby for two years, kindly advise me which [family planning method] is suitable
    - he wants to ask about [starting PrEP] before a trip this summer, he's had no recent exposure and feels great
    - my [birth control refill] runs out next month, no clots, migraines or bleeding problems, I only need it renewed
    - I would like make [control for sex infections], nothing hurts and nothing comes out, it is only my habit each year
    - he had gonorrhoea treated in the spring and it all cleared up, the clinic told him to book a [repeat swab] around now
    - he needs [treatment for chlamydia] after a positive result and feels well
    - I am after [contraception advice] and a [sexual health test]
  brief:
    - I need an [STI test]
    - he wants [condoms]
    - '[birth control]'
    - I want to start [the pill]
    - he needs a [chlamydia test]
    - '[sexual health check]'
    - he wants [contraception] advice
    - can I get an [STD check]
  clinical:
    - '[STI screen]'
    - '[STD exposure]'
    - '[contraception request]'
    - '[genital warts]'
    - '[urethral discharge]'
    - requests [GC/CT testing], asymptomatic, new partner
    - '[recurrent genital HSV], mild, voiding normally'
    - '[family planning] consult, no medical complaints'
    - '[HIV screening]'
    - '[birth control refill]'
    - '[pediculosis pubis]'
    - '[condyloma acuminata]'
    - '[venereal disease testing]'
    - '[urethritis], uncomplicated'
    - '[infertility consult]'
    - '[PrEP initiation], asymptomatic'
    - '[chlamydia contact], partner notification'
    - '[test of cure], treated gonorrhoea'
    - '[Nexplanon removal], elective'
    - '[DMPA injection] due'
    - '[syphilis serology] requested, GUM clinic'
    - '[LARC counselling], no complaints'
    - '[sexually transmitted infection screen], NAAT swabs'
    - '[STD check]'
    - '[chlamydia contact], here for tx, no pain'
  extras: [worry, embarrassment, mild itch, slight irritation, poor sleep]

- name: period and menopause troubles
  level: ROUTINE
  system: reproductive
  ages: [16, 54]
  sex: female
  onset: days
  pain: [0, 4]
  lay:
    - he has his usual [period cramps] and ibuprofen helps
    - my [periods are irregular] and the pregnancy test is negative
    - he has [light spotting] since starting the pill
    - my [monthly cramps] are murder as always but a hot water bottle sorts them
    - he is having [hot flushes] and wonders about HRT
    - I get [moody] and [bloated] before my time of the month
    - his [period is longer] than normal but light, and he is not dizzy
    - I need the [morning after pill] and feel perfectly well
    - he [cannot feel his coil] strings and has no pain
    - both my [breasts are tender] before each cycle
    - his [periods have stopped] with the implant and he wants to check that is normal
    - I have [hot flashes] and think it is the change
    - he gets [achy on day one] of every period and a heat pad works
    - my [cycle is all over] the place since I took up running
    - he has [night sweats] with the menopause and kicks the covers off
    - I would like tablets to [delay my period] for a holiday
    - he [skipped a period] during exams and is definitely not pregnant
    - I get [brown smudges] for a day before I come on
    - he is [snappy] and [craves chocolate] the week before he menstruates
    - my [perimenopause] is making me [forgetful] and I want to discuss hormones
    - he needs his [estrogen patches] renewed
    - I am on the rag with the [same old cramps], Midol takes the edge off
    - his [monthlies are lighter] and further apart than they used to be
    - I feel a [brief twinge] when I ovulate, as I do every month
    - he [missed two pills] and wants to know what to do
    - my [period came early] this month with a normal flow
    - he has [water retention] and [spots] before each menstrual period
    - I am spontaneously combusting with these [menopausal flushes]
    - he has a [dull backache] with his menses but goes to work as usual
    - my [periods are scanty] since the Mirena went in
    - he [sleeps badly] since starting the change of life
    - I get [premenstrual tension] and wonder whether supplements help
    - he wants a [school note] for his ordinary [period pain]
    - Aunt Flo [turns up unpredictably] and I want my [hormones checked]
    - I get [hot flushes] in the middle of meetings and kick the duvet off at night, I'd like to talk about HRT sometime
    - my [cramps] are murder on day one every month, same as since school, but a hot water bottle and naproxen get me to work
    - my [monthly cycle] is coming [ten days late] each time since one year, pregnancy test is negative and there is no pain
    - his [periods have spaced out] over the past year and he's [snappy] and sleeps poorly, he's wondering whether it's the change
    - I was terrified my [skipped periods] meant something sinister, but three pregnancy tests were negative, nothing hurts and my mum hit menopause early too
    - before the menstruation I have always [swollen belly] and [bad mood] for three days, then it go away, maybe some pill can help
    - my flow has got [a bit heavier] over the last year, no flooding or faintness, and I'm curious about the hormonal coil
    - he says he's about to burst into flames with these [hot flashes], though each passes in a minute and he's still teaching spin class
    - he has [mild menstrual pain], the same as every month
    - I have a little [bleeding between periods], only a liner, and am not pregnant
  brief:
    - I have [period cramps]
    - he has [irregular periods]
    - '[hot flushes]'
    - my usual [period pain]
    - he is starting the [menopause]
    - bad [PMS] again
    - I get [hot flashes]
    - he gets [cramps] with his period
  clinical:
    - '[dysmenorrhea], mild'
    - '[irregular menses]'
    - '[menopausal symptoms]'
    - '[IUD check]'
    - '[Plan B] request'
    - '[breakthrough spotting] on OCP, hCG neg, no pain'
    - typical [menstrual cramps], responds to NSAIDs
    - '[PMS] and [cyclical mastalgia], wants advice'
    - '[hot flashes]'
    - '[oligomenorrhea]'
    - '[premenstrual syndrome]'
    - '[perimenopause]'
    - '[HRT review]'
    - '[period pain], mild'
    - '[vasomotor symptoms]'
    - '[menstrual irregularity]'
    - '[secondary amenorrhoea], pregnancy excluded'
    - '[mittelschmerz], typical, resolved'
    - '[period delay], requests norethisterone'
    - '[scant intermenstrual spotting], UPT negative'
    - '[climacteric complaints], [mood swings]'
    - '[postcoital contraception], levonorgestrel, well'
    - '[primary dysmenorrhoea], usual pattern, wants naproxen'
    - '[hypomenorrhea] on progestin, painless'
    - '[period pain], usual'
    - '[oligomenorrhoea], ?PCOS, not pregnant, otherwise well'
  extras: [bloating, mood swings, tender breasts, tiredness, acne]

- name: pelvic pain or infection
  level: URGENT
  system: reproductive
  ages: [16, 50]
  sex: female
  onset: days
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he has [pelvic pain] with a [smelly discharge] and a temperature
    - I have a [deep ache] low in my pelvis and feel [feverish]
    - his [ovarian cyst] is [hurting] much more than usual
    - since my coil was fitted I have [worsening cramps] and [yellow discharge]
    - he shuffles when he walks because his [lower belly is sore] on both sides
    - my [endometriosis pain] has flared beyond what my tablets can manage
    - he had untreated chlamydia and now has [womb pain] and [chills]
    - I got a [sharp pain] by my ovary mid cycle and it is still bad, test negative
    - he has an [egg sized swelling] on his labia and [cannot sit]
    - sex was [very painful] deep inside and now my [pelvis throbs] constantly
    - he is [bloated] and [sore] and feeling sick after his egg collection
    - my [Bartholin cyst] has become [hot and swollen] and hurts to walk
    - he has [constant pain] between his hips and [green vaginal discharge]
    - my [uterus hurts] badly and I am [running a temperature], not pregnant
    - the clinic thinks his [tubes are infected] and wants him seen today
    - I have a [gnawing ache] below my bikini line and [pus like discharge]
    - he has [stabbing] over his right ovary that has built up all day
    - my [fibroid is painful] and tender and codeine barely helps
    - he has a [throbbing abscess] at the opening of his vagina
    - after my hysteroscopy I have [mounting cramps] and a [bad odour]
    - he was treated for gonorrhea but his [pelvis is tender] and he feels [hot]
    - my [IUD has shifted] and I have [strong jabbing pain] inside
    - he has [adenomyosis pain] so bad he has been [sick] twice
    - I think a small [cyst popped], my [lower side hurts] but I am not dizzy
    - he has had [pelvic inflammatory disease] before and the [same pain] is back
    - one [vaginal lip] is [swollen like a walnut] and [very sore]
    - he winces at every bump in the road with [low abdominal pain] and [discharge]
    - I have [heavy pelvic pressure] and [nausea] after my fertility trigger shot
    - his [period pain] is [far worse than ever] and naproxen has failed
    - I pulled out a forgotten tampon and have [womb cramps] and [stinking discharge]
    - he has [pain with intercourse], [bleeding afterwards] and a [mild fever]
    - my [endo is flaring] and I have been [hunched over] since yesterday
    - he has a [hot tender lump] on his vulva that keeps growing
    - my [ovaries ache] worse each day and I am [off my food] and [shivery]
    - since my coil went in last week I've had [worsening pain] low down and [nasty yellow discharge], and tonight I feel hot
    - he's had a [dragging ache] below the bikini line for three days with [chills], sex hurts and the pregnancy test was negative
    - I am having [lower abdomen pain] with [foul white discharge] and mild fever since two days, periods came on time
    - my ex just told me about chlamydia and now I've got [deep cramping] on both sides and a [low fever], I'm not pregnant
    - he's shuffling about with a heat pad on his [sore pelvis], there's [greenish discharge] and he's warm, but not faint
    - I have [pain in the ovaries] each day stronger and [bad smell] from down there, little temperature, pregnancy is not possible
    - it [hurts deep inside] whenever I sit down hard, I'm [spotting between periods] and feel [fluey], test says I'm not expecting
    - my [womb feels bruised] and it's been building since the weekend, with [gunky discharge] and sweats, ibuprofen only takes the edge off
    - he has [constant low pelvic pain] and [pus like discharge]
    - my [ovaries ache] badly and I have a [mild fever] and nausea
  brief:
    - I have [pelvic pain] and [fever]
    - he has a [pelvic infection]
    - '[pelvic pain] and [smelly discharge]'
    - my [pelvic pain] is getting worse
    - he has [foul discharge] and [fever]
    - '[womb infection]'
    - he is [feverish], his [pelvis hurts]
    - I have [bad pelvic pain], [chills]
  clinical:
    - '[pelvic pain]'
    - ?[PID]
    - '[Bartholin abscess]'
    - '[ovarian cyst pain]'
    - '[adnexal tenderness]'
    - '[lower abdo pain], [purulent PV discharge], hCG neg'
    - '[endometriosis flare], home analgesia failed, obs stable'
    - '[pelvic cramping] and [fever] post IUD insertion'
    - '[pelvic inflammatory disease]'
    - '[salpingitis]'
    - '[vulvar abscess]'
    - '[acute pelvic pain], moderate'
    - '[endometritis]'
    - '[labial abscess]'
    - '[adnexitis]'
    - '[degenerating fibroid]'
    - '[cervical motion tenderness], [mucopurulent discharge]'
    - '[hemorrhagic ovarian cyst], vitals normal'
    - '[moderate OHSS], [distension], [nausea]'
    - '[LIF pain], ?ovarian, UPT negative'
    - '[deep dyspareunia], [low-grade fever]'
    - '[malpositioned IUD], [suprapubic pain]'
    - ?[TOA], stable, for transvaginal US
    - '[painful endometrioma], needs parenteral analgesia'
    - '[pelvic pain], [discharge]'
    - '[bilateral pelvic tenderness], [dyspareunia], low grade temp'
  extras: [nausea, backache, spotting, tiredness, bloating]

- name: heavy vaginal bleeding
  level: URGENT
  system: reproductive
  ages: [18, 58]
  sex: female
  onset: days
  pain: [2, 6]
  lay:
    - his [period is very heavy], a pad every two hours, though he is not faint
    - I am [passing clots] and have bled far longer than any normal period
    - he has fibroids and is [bleeding through] his clothes at night
    - I am doubling up tampons and pads for this [heavy flow] and feel [drained]
    - he has [vaginal bleeding] that is much more than his usual and [cramps]
    - my [period will not stop] and I am getting [pale and tired]
    - he is on blood thinners and his [menstrual bleeding] is far heavier
    - after my cervix treatment I have [fresh bleeding] heavier than a period
    - he is past the menopause and is suddenly [bleeding steadily] like a full period
    - I am not pregnant but keep [flooding] with [grape sized clots]
    - he has used a whole pack of pads with this [heavy period] but is walking about
    - the tablets to slow my [heavy bleeding] have done nothing
    - he is [soaking super tampons] every couple of hours but feels steady
    - my [period has lasted] three weeks and is [still heavy]
    - he keeps [overflowing his menstrual cup] and is [worn out]
    - I have [clots like golf balls] this cycle, though I am not lightheaded
    - he has [ruined the bedsheets] two nights running with [menstrual blood]
    - I am [losing lots of blood] from my vagina but can walk around fine
    - he sleeps on towels because his [monthly is so heavy]
    - since my coil came out I have been [bleeding heavily] down below
    - he has [bright red bleeding] after sex that has filled several pads
    - tranexamic acid is not slowing my [gushy period]
    - he is anaemic already and this [period is the heaviest] yet
    - I have [jelly like lumps] and [nonstop flow], and the pregnancy test is negative
    - he has von Willebrand and his [menses will not slow]
    - after my cone biopsy I am [filling a pad] every three hours
    - he has to wear adult diapers for his [uterine bleeding]
    - my perimenopausal [bleeding is torrential] on and off, but I am not faint
    - he has a womb polyp and is [losing blood steadily] between periods
    - I started Eliquis and my [period has tripled]
    - he left work because he [leaked through] overnight pads twice
    - my [vaginal bleed] restarted a week after ablation with [dark clots]
    - he looks [washed out] after twelve days of [heavy menstruation]
    - I have not had periods for years and now I am [bleeding a lot]
    - I've [flooded through] my jeans twice at work today even with a tampon and a pad, I'm not pregnant and not dizzy
    - my [menses are very heavy] since twelve days with [big clots], I am changing cloth every two hours but can do housework
    - he's been [bleeding heavily] down below since the coil went in, going through night pads all day, tired but steady on his feet
    - this period is something else, [clots like plums] and I [soaked the mattress] through a towel, though I don't feel faint
    - my fibroids are acting up and I'm [overflowing my cup] every couple of hours, the tranexamic acid hasn't slowed it at all
    - his [monthly won't let up] after two weeks and he's [used a whole pack] of maxi pads since yesterday, the pregnancy test was negative
    - I had no periods for six months and now it's [gushing] whenever I stand up, I'm doubling up towels but walking about okay
    - my rule comes with [too much blood] this time and [thick pieces], eight pads since morning, I am not expecting and my head is clear
    - he has [prolonged heavy bleeding] from the vagina with [clots]
    - my [monthly is so heavy] that I change every couple of hours and feel [washed out]
  brief:
    - my [period is extremely heavy]
    - he is passing [big period clots]
    - '[very heavy period] with [clots]'
    - I'm [soaking pads] every two hours
    - his [heavy period won't stop]
    - '[period flooding] through clothes'
    - I'm having [unusually heavy period bleeding]
    - his [period is much heavier], [clots]
  clinical:
    - '[menorrhagia]'
    - '[vaginal bleeding]'
    - '[heavy PV bleeding]'
    - '[AUB] with [clots]'
    - '[heavy menses], [fatigue]'
    - '[HMB], pad q2h, hCG neg, haemodynamically stable'
    - fibroids, [prolonged vag bleed], hx anemia, ambulatory
    - '[moderate PV bleed] post LLETZ, no dizziness'
    - '[heavy menstrual bleeding]'
    - '[menometrorrhagia]'
    - '[hypermenorrhea]'
    - '[dysfunctional uterine bleeding]'
    - '[prolonged menses], heavy'
    - '[postmenopausal bleeding], moderate'
    - '[vaginal blood clots]'
    - '[DUB], 8 pads/day, normotensive'
    - '[heavy postcoital bleeding], vitals stable'
    - '[bleeding leiomyoma], needs CBC'
    - '[VB] on apixaban, not orthostatic'
    - '[metrorrhagia] despite TXA, [tiredness]'
    - post LEEP [bleeding], steady trickle
    - '[per vaginal bleeding], nonpregnant, alert'
    - '[heavy PMB], [clots], obs normal'
    - '[abnormal uterine bleeding]'
    - '[heavy period] with [clots], 8 pads/day, vitals ok'
  extras: [cramps, tiredness, backache, headache, bloating]

- name: testicular torsion
  level: EMERGENCY
  system: reproductive
  ages: [8, 32]
  sex: male
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia]
  lay:
    - he woke with [sudden severe testicle pain] and is [vomiting]
    - one of my [balls is in agony] out of nowhere and sits higher than the other
    - his [scrotum is swollen] and dark and he [cannot walk] for the pain
    - I think my [testicle has twisted], the [pain is unbearable]
    - he was too shy to say, but one [testicle hurts terribly] and it came on at once
    - my left [nut suddenly hurts] so much that I [threw up]
    - he is [screaming] and holding his privates and one side is [hard and swollen]
    - I got a [violent pain] in my scrotum that shoots into my belly
    - his [testis is lying sideways] and is [too painful to touch]
    - nobody kicked me but it feels like it, [sudden testicular pain] that will not ease
    - he doubled up at practice with [intense groin pain] and one ball is [pulled up]
    - my [sack went purple] on one side with [excruciating pain]
    - he has [terrible pain] in his right testicle that started an hour ago
    - my [bollock is killing me], it hit suddenly and I feel [sick]
    - he is [rolling on the floor] [clutching his balls]
    - I was jolted awake by [stabbing pain] in one testis
    - his [ball has swelled] within the hour and he is [sobbing with pain]
    - my [nuts hurt] ten out of ten and it began in a split second
    - he jumped off the trampoline and got [instant scrotal agony] and [nausea]
    - one [testicle has ridden up] and feels like it is [being crushed]
    - he says tummy ache, but one [testicle is red], [rock hard] and untouchable
    - I feel like my [gonad is being wrung] out and I am [sweating]
    - his [ball bag] turned [blue and tight] all of a sudden
    - my [testicle flipped round] and this time will not untwist
    - he took a knee to the crotch and the [testicle pain] is [unbearable] an hour later
    - I [cannot straighten up] from a [lightning pain] in my left ball
    - the walk-in doctor suspects a [twisted spermatic cord] and says he needs surgery
    - my [testes suddenly throb] so hard that I am [dry heaving]
    - he is [howling] that his [goolies hurt] and it came from nowhere
    - it may be nothing, but a [sudden strong ache] in one testicle made me [puke]
    - his scan shows [blood supply cut off] to one testicle
    - I stepped out of the shower and one [nut seized up] in [searing pain]
    - he has an undescended testicle and an [abrupt agonizing lump] in that groin
    - my [family jewels] are [suddenly excruciating] on one side and ice does nothing
    - I was only sitting in class when my [left nut] started [hurting like hell], I've thrown up and can't walk straight
    - he's embarrassed and says it's nothing, but [one testicle] went [suddenly very painful] an hour ago and he's pale and retching
    - he got up from sleep crying with [severe pain in scrotum], one side is [swollen and pulled up] and he won't let us touch
    - bit awkward, my [right ball] has been [really sore] since it came on all at once after my shower, and it seems to be [lying sideways]
    - he came in from his bike ride [clutching his privates], nobody hit him but one side is [purple and rock hard] and he's puking
    - I have [sudden terrible pain] in [one egg down there], it goes up to the belly and I want to vomit
    - feels like someone's [wringing my testicle] out, it struck forty minutes ago from nowhere and ice is doing nothing, please help
    - I was hoping to leave it until morning, but a [sharp pain] woke me and one [bollock is riding high] and too tender to touch
    - '[ball agony] sudden [throwing up]'
    - his [testical twisted] he screamin
    - '[left nut] [swolen] [pain unreal] 1 hr'
    - woke up... [testicle killing]... [sitting high]
    - suden [balls pain] [pukin] cant walk
    - he has [abrupt agonising pain] in his right testicle and feels [sick]
    - my [testicle] suddenly became [swollen] and [severely painful]
  brief:
    - '[sudden severe testicle pain]'
    - he has a [twisted testicle]
    - his [testicle] is in [agony]
    - he has [sudden testicle pain], [vomiting]
    - '[unbearable pain in balls]'
    - he is [screaming] with [testicle pain]
    - his [balls suddenly hurt terribly]
    - '[testicle pain], sudden and [excruciating]'
  clinical:
    - '[testicular torsion]'
    - '[acute scrotum]'
    - '[sudden testicular pain]'
    - r/o [torsion]
    - '[severe scrotal pain]'
    - '[high riding testis], [acute pain], absent cremasteric reflex'
    - woke with [L testicle pain] 10/10, [vomiting]
    - '[abrupt hemiscrotal pain] and [swelling], horizontal lie'
    - '[torsion of testis]'
    - '[acute testicular pain]'
    - '[spermatic cord torsion]'
    - '[twisted testicle]'
    - '[severe orchialgia], abrupt'
    - '[testicular ischemia]'
    - '[sudden scrotal swelling], [pain]'
    - ?[torted testis]
    - '[absent testicular flow] on Doppler'
    - bell clapper, [acute unilateral pain]
    - TWIST score 6, [hard testis]
    - '[exquisitely tender testicle], sudden onset, [emesis]'
    - transfer for scrotal exploration, [torsion]
    - '[transverse testicular lie], [severe pain]'
    - '[whirlpool sign], [R testis pain]'
    - '[failed manual detorsion], urology en route'
    - '[acute testis pain], [N/V]'
    - sudden onset [severe R testicular pain], no trauma
  extras: [nausea, vomiting, lower belly ache, sweating, pale face]

- name: twisted ovary or gynaecological haemorrhage
  level: EMERGENCY
  system: reproductive
  ages: [16, 52]
  sex: female
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he has [sudden agonising pelvic pain] on one side and [keeps vomiting]
    - I have a large ovarian cyst and the [pain exploded] and I [cannot stand]
    - his doctor thinks his [ovary has twisted] and he is [writhing]
    - I am [soaking three pads] an hour and [black out] when I get up
    - he felt a [cyst burst] and is now [pale and clammy] with a swollen belly
    - a [knife like pain] hit my left ovary, the worst ever, and I am [retching]
    - he has [blood gushing] from his vagina after his hysterectomy
    - it is only my period but it is [pouring like a tap] and I have [fainted] twice
    - he is [curled up screaming] with [pain low down] on the right that struck all at once
    - I am having IVF and have [sudden unbearable pelvic pain] and [cold sweats]
    - he is [flooding with huge clots] and is [grey and breathless]
    - I left a tampon in and now have a [high fever], a [sunburn like rash] and feel [faint]
    - he [dropped to the floor] with [excruciating pain] over one ovary
    - something [tore inside my pelvis] during sex and I keep [nearly fainting]
    - he is [hemorrhaging] from down below and [barely responding]
    - I am sitting in a [puddle of blood] from my vagina and [going cold]
    - his scan shows the [ovary is strangled] and he needs theatre
    - a [sudden wrenching pain] beside my womb has me [throwing up] and [drenched in sweat]
    - he has fibroids, is [bleeding uncontrollably] and his [lips are white]
    - my [tampons soak in minutes], my [heart is pounding] and I cannot stay upright
    - he has cervical cancer and [blood is streaming] down his legs
    - after egg retrieval my [belly is rigid], my [shoulder hurts] and I am [faint]
    - he did a cartwheel and got [instant unbearable pain] in his pelvis and is [heaving]
    - my [dermoid cyst] suddenly [hurts worse than childbirth]
    - he [passed out] in the bathroom with [period blood everywhere]
    - I [tore my vagina] and it is [pumping blood] through towels
    - he is on his period using tampons, [delirious], [red all over] and [vomiting]
    - my [ovary feels wrung out], ten out of ten, and it struck in seconds
    - he has [internal bleeding] from a [burst ovarian cyst]
    - I am on warfarin with a [torrential vaginal bleed] and [tunnel vision]
    - he is [howling] with [abrupt one sided pain] just above his pubic bone
    - sorry to trouble you, my period has [drenched the mattress] and I am [gasping]
    - his [womb is bleeding] so fast he is [limp] and [ashen]
    - after my cone biopsy I am [losing cupfuls of blood] and feel [woozy]
    - I was doing yoga when a [knife like pain] hit low down by my right ovary, I'm curled on the mat [retching] and can't straighten
    - he's [flooding through a pad] every fifteen minutes with [fist sized clots] and just keeled over on the way to the toilet
    - it's likely just a heavy month, but I've [soaked six pads] in an hour or so and my [vision greys out] when I sit up
    - he is having ovarian cyst and suddenly got [unbearable pain] in the left lower side, [vomiting continuously] and sweating, not able to walk
    - had my egg retrieval last week and something just [wrenched inside my pelvis], [worst pain ever], I'm puking and screaming on the floor
    - '[blood from my vagina] runs like open tap after the womb operation, towels are full and I am [cold and dizzy]'
    - he says not to fuss, but since the [sudden pelvic stab] an hour ago he's [ashen], has been sick four times and can't get up
    - sorry to be a pain, my fibroid [bleeding has soaked] through the mattress and is still pouring, and I've [fainted twice] this morning
    - he has [excruciating ovary pain] out of the blue and is [being sick]
    - my [vaginal bleeding is torrential] and I am [too dizzy to sit]
  brief:
    - I have [sudden severe pelvic pain]
    - he has a [twisted ovary]
    - '[unbearable ovary pain], [vomiting]'
    - my [vaginal bleeding is gushing]
    - he [collapsed] with [heavy vaginal bleeding]
    - '[burst ovarian cyst], [fainted]'
    - he has [sudden pelvic agony]
    - my [period is pouring], I'm [passing out]
  clinical:
    - '[ovarian torsion]'
    - '[vaginal hemorrhage]'
    - '[ruptured cyst], [hypotensive]'
    - '[sudden severe pelvic pain]'
    - '[massive PV bleed]'
    - known dermoid, [acute adnexal pain] 10/10, [vomiting]
    - '[profuse vag bleeding], 3 pads/hr, [syncope], pale'
    - retained tampon, [fever], [hypotension], ?toxic shock
    - '[torted ovarian cyst]'
    - '[uterine hemorrhage], unstable'
    - '[hemoperitoneum], ovarian source'
    - '[exsanguinating vaginal bleed]'
    - '[fallopian tube torsion]'
    - '[gynaecological haemorrhage]'
    - '[ruptured corpus luteum], [free fluid], [tachycardic]'
    - '[enlarged ovary], [absent Doppler flow]'
    - '[menorrhagia] with [shock], Hb 5'
    - post hysterectomy [vault haemorrhage], [presyncope]
    - '[vaginal laceration], [uncontrolled bleeding]'
    - '[abrupt excruciating RIF pain], ovarian mass'
    - '[cervical tumour haemorrhage], transfusing'
    - menstrual [TSS], [erythroderma], [confused]
    - ?[adnexal torsion]
    - abrupt [severe unilateral pelvic pain], [writhing], diaphoretic
  extras: [vomiting, sweating, dizziness, pale skin, shaking]

- name: priapism or trapped foreskin
  level: EMERGENCY
  system: reproductive
  ages: [18, 80]
  sex: male
  onset: hours
  pain: [6, 10]
  lay:
    - he has a [painful erection] that has lasted over four hours
    - my [erection will not go] down after the injection and it is [agony]
    - his [foreskin is stuck back] and the tip is [swollen and blue]
    - I heard a [snap] during sex and my [penis is bent] and purple
    - he has sickle cell and has been [rigid and in pain] down there all night
    - this is embarrassing, but a [ring is stuck] on my penis and it is [going dark]
    - the skin of his [scrotum is turning black] and he has a [high fever]
    - I took Viagra last night and am [still hard] and it [hurts badly]
    - his foreskin has made a [tight band] behind the head, which is [ballooning]
    - I have [priapism] again and ice has not helped
    - he is diabetic and has [fast spreading redness] and [terrible pain] between his legs
    - I [cannot pull my foreskin] forward and the end is [purple and throbbing]
    - he has had a [hard-on for six hours] and is [crying with pain]
    - my [penis stays stiff] and [aches terribly] hours after taking Cialis
    - his [foreskin is trapped] behind the head and [choking it]
    - I have a [boner] that has [lasted since midnight] and it is throbbing
    - his [penis cracked] during intercourse and [swelled like an eggplant]
    - I [cannot get soft] five hours after cocaine and it [really hurts]
    - after his catheter change the [skin stayed rolled back] and the [glans is blue]
    - a [metal band is jammed] round my genitals and they are [cold and numb]
    - he started trazodone and has an [unwanted erection] that has [persisted all day]
    - my [knob is swelling] and [turning purple] with the skin stuck behind it
    - he has a [hair wound tightly] round his penis and the [end is dusky]
    - I think I [broke my penis], it [popped], went limp and bruised black
    - his [willy is strangled] by a [doughnut of swollen skin]
    - my Trimix shot left me [erect for five hours] and Sudafed failed
    - he has [stinking dead skin] spreading over his genitals and is [delirious]
    - my [shaft is like wood] and [agonising], with no arousal, since this morning
    - he retracted his foreskin to wash and it is [wedged], [puffed up] and [excruciating]
    - the [skin crackles] behind my balls and I am [burning with fever]
    - he left a [constriction ring] on overnight and the [tip is black]
    - no rush, but my [erection never subsided] from last night and I [cannot pee]
    - his [penis is engorged] and [darkening] and has been for hours
    - I [buckled my erection], heard it [rip], and [blood is coming] from the tip
    - I took one of those blue pills last night and I'm [still rock hard] six hours on, it's [throbbing] and cold showers do nothing
    - bit awkward, this, but my [foreskin is stuck back] and the end has [swollen up purple], I can't ease it forward
    - his [foreskin was left back] after the catheter change and now it's a [tight band], the tip is [dark and ballooning]
    - since early morning my [penis is remaining erect] without any reason, five hours are over and [pain is severe]
    - he's had a [boner] for seven hours since starting trazodone and he's [crying in pain], ice packs didn't do a thing
    - I'd hoped to sleep it off, but my old chap has been [stiff since midnight], it's now breakfast and it's getting [rather sore] and dusky
    - the [skin of my penis] went behind and [cannot return], the head is [blue and very big] and I cannot urinate
    - he's too embarrassed to come in and says it's nothing, but his [erection hasn't budged] since lunch, it's evening now and it [aches badly]
    - he has an [unwanted erection] for six hours now with [severe pain]
    - my [foreskin is trapped] and the head of my penis is [dusky and swelling]
  brief:
    - my [painful erection] won't go down
    - he has a [four hour erection]
    - '[painful erection] for hours'
    - my [foreskin is stuck back], [swelling]
    - his [foreskin is trapped], [turning blue]
    - '[foreskin stuck], [penis going purple]'
    - I've had an [erection for five hours]
    - his [erection won't stop], in [agony]
  clinical:
    - '[priapism]'
    - '[paraphimosis]'
    - '[penile fracture]'
    - '[Fournier''s gangrene]'
    - '[penile strangulation]'
    - SCD, [sustained painful erection] x5h, rigid
    - '[irreducible foreskin], [glans dusky] and oedematous'
    - DM, [scrotal necrosis], [crepitus], febrile, toxic
    - '[prolonged erection]'
    - '[trapped foreskin]'
    - '[fractured penis]'
    - '[penile ring entrapment]'
    - '[perineal necrotising fasciitis]'
    - '[low-flow priapism]'
    - '[glans ischaemia]'
    - '[retracted prepuce], [constricting band], failed reduction'
    - '[persistent tumescence] 6h post alprostadil'
    - '[tunica albuginea rupture], [eggplant deformity]'
    - '[penile hair tourniquet], [cyanotic glans]'
    - '[rigid painful corpora], needs aspiration'
    - coital [pop], [detumescence], [penile haematoma]
    - '[scrotal gangrene], [septic]'
    - sickle [priapism], phenylephrine required
    - '[ischemic priapism]'
    - '[prolonged erection] over 4h on trazodone, [severe pain]'
  extras: [sweating, swelling, trouble peeing, nausea, distress]

- name: infected testicle or prostate
  level: URGENT
  system: reproductive
  ages: [25, 80]
  sex: male
  onset: days
  pain: [4, 6]
  vitals: [low_fever]
  lay:
    - his [testicle] has slowly become [sore and swollen] and it burns to pee
    - I have a [gradual ache] in one ball, which is [warm and red]
    - he has [epididymitis] and the antibiotics are not bringing the [swelling] down
    - my [scrotum is tender] and has grown bit by bit, with a [mild fever]
    - he has [pain behind his scrotum], [chills] and a stinging stream
    - I think my [prostatitis] is back, it [hurts to sit] and I am feverish
    - he has a [discharge] and a [heavy painful testicle] that crept up on him
    - since my vasectomy one side is getting [hot and swollen]
    - he had mumps and now his [testicles ache] and are [enlarged]
    - the cord behind my testicle is [thick and sore], easier when I support it
    - he walks wide legged with a [red puffy scrotum] that built up over the week
    - I have a [deep throb] between my legs, a [temperature] and cloudy urine
    - his right [ball has been swelling] for four days and feels [hot]
    - my [nut has grown sorer] all week and my [wee stings]
    - he has an [infected testicle] and a [slight temperature]
    - I feel like I am sitting on a [golf ball], with [fever] and slow peeing
    - his [prostate is inflamed] and he is [achy and shivery] but alert
    - my [sack is pink] and [heavy], a little worse each day
    - he had a urine infection and now one [testis is enlarged] and [tender]
    - it [hurts to ejaculate] and I have [rectal pressure] and [chills]
    - he has a [sore ridge] at the back of one testicle that developed over days
    - since my chlamydia test one [bollock] has slowly [puffed up] and [aches]
    - his [testicle is orange sized] after a week of [building soreness]
    - my [taint aches] constantly, I am [feverish] and it burns to urinate
    - he has a catheter and his [scrotum] has gradually got [warm and firm]
    - I finished doxycycline but my [testicular swelling] is [no smaller]
    - he has [pus from his penis] and a [nagging ball ache] since last weekend
    - my [testes are inflamed], it crept on after my glands swelled
    - he has a [tender boil] on his scrotum that is [filling with pus]
    - my [lower back and groin] ache, I have [sweats], and my [prostate feels swollen]
    - he needs a jockstrap to walk as his [swollen testicle] has slowly worsened
    - I have had a [dragging pain] in my left testicle for days, now with [redness]
    - his doctor found a [boggy tender prostate] and wants tests today
    - my [balls are sore] and [hot to touch], coming on steadily since Tuesday
    - my left [nut has been swelling] bit by bit since Tuesday, it's [hot to touch] and weeing stings, I'm walking like a cowboy
    - he says it's like [sitting on a golfball], he's [feverish] and up all night passing [cloudy dribbles], but he's clear-headed
    - I am having [pain in scrotum] slowly increasing from three days with [burning urination] and mild fever, supporting it gives some relief
    - he had his catheter out last week and one side of his [sack is puffy] and [tender], it's crept up over a few days
    - I had some discharge last week and now there's a [sore thickened cord] behind my [right testicle], worse each day despite Motrin
    - he's got a [deep ache] between his balls and backside, a [bit of a temperature], and it [scalds] when he goes, still eating though
    - since four days my one [egg is bigger] and [red], pain came slowly slowly, and the pipi smells bad
    - my prostate's playing up again, [throbbing undercarriage], [chills] and razor blades when I pee, though I can still empty my bladder
    - he has slowly worsening [scrotal pain] and [swelling] after a water infection
    - one [testicle is inflamed] and has been getting more [tender] each day
  brief:
    - my [testicle is infected]
    - he has a [prostate infection]
    - '[testicle infection] with [fever]'
    - my [testicle slowly swelled], [burning pee]
    - his [testicle] is gradually [more swollen], [sore]
    - '[prostate pain] and [fever]'
    - I have [prostatitis] and [chills]
    - he has an [infected sore testicle]
  clinical:
    - '[epididymitis]'
    - '[orchitis]'
    - '[acute prostatitis]'
    - gradual [scrotal swelling], [tender]
    - '[epididymo-orchitis]'
    - gradual [testicular ache], [dysuria], normal lie
    - '[perineal pain], [fever], LUTS, tender prostate'
    - post vasectomy [scrotal erythema] and [swelling], stable
    - '[scrotal cellulitis]'
    - '[bacterial prostatitis]'
    - '[mumps orchitis]'
    - '[testicular infection]'
    - '[scrotal abscess], localised'
    - '[epididymal tenderness], gradual'
    - '[infected hydrocele]'
    - '[prostate infection]'
    - '[swollen epididymis], Prehn positive, [pyuria]'
    - '[subacute orchialgia], Doppler hyperaemia'
    - '[boggy prostate], [low-grade pyrexia]'
    - '[gonococcal epididymitis], cremasteric intact'
    - '[hemiscrotal warmth], [induration], insidious onset'
    - '[painful ejaculation], [chills], [frequency]'
    - '[funiculitis], worsening over days'
    - '[prostatitis] failing ciprofloxacin, normotensive'
    - subacute [scrotal pain], [dysuria]
    - '[tender epididymis], slow onset, cremasteric intact, low grade temp'
  extras: [stinging urine, groin ache, chills, frequent peeing, tiredness]

- name: minor male genital complaint
  level: ROUTINE
  system: reproductive
  ages: [18, 80]
  sex: male
  onset: weeks
  pain: [0, 2]
  lay:
    - he found a [small painless lump] above his testicle and wants it checked
    - I have [trouble getting erections] and would like to try tablets
    - the tip of his penis is [a bit red] and [itchy] and he pees normally
    - my [foreskin is tight] but moves back and forth without pain
    - he has a [soft swelling] of the scrotum that has been the same for a year
    - I am sure it is cancer, there are [tiny white bumps] on my penis that have always been there
    - he has [wormy veins] on one side of his sack that do not hurt
    - I saw a [trace of blood] in my semen once and feel fine
    - he wants to ask about a [vasectomy]
    - I have [jock itch] around my balls from the gym
    - he would like a [prostate check] and has no symptoms
    - I [finish too quickly] in bed and want some advice
    - he [cannot keep it up] during sex and wants to discuss Viagra
    - I have a [pea sized cyst] on my scrotum that never hurts
    - his [penis curves] a little and has done for years
    - I have [dry flaky skin] on the head of my penis
    - he is asking about [getting circumcised] at some point
    - my [ballsack itches] when I get sweaty
    - he has [white cheesy buildup] under his foreskin
    - I nicked my scrotum shaving and have a [tiny scab]
    - one of his [testicles hangs lower], as it always has, with no pain
    - I would like my [testosterone checked] as my [erections are weaker]
    - he has a [ring of pearly dots] around the glans
    - my [manhood is ruined], there is a [pimple] on the shaft
    - he needs a [sperm count] after having the snip
    - I have [mild thrush] under my foreskin and it slides normally
    - he has [little purple specks] on his scrotum that are not sore
    - my [banjo string is short] and tugs a bit during sex
    - he has a [friction mark] on his willy from cycling shorts
    - I have been [impotent] since starting blood pressure pills
    - he wants his yearly [PSA blood test]
    - my known [fluid sac] around one testicle is painless but looks untidy
    - he [takes ages to climax] on his antidepressant
    - I want to learn how to [check my testicles] myself
    - I've noticed a row of [tiny pearly bumps] round the rim of my penis, been there for years and never sore, just curious really
    - he's been [finishing too quickly] in bed for about a year and has finally agreed to talk to someone about it
    - I convinced myself it was cancer, but the [little cyst] on my scrotum was scanned as harmless and hasn't changed, I'd just like it gone
    - since six months I am having [weak erection] at the time of relations, no pain or urine problem, kindly advise in confidence
    - his [foreskin is a bit snug] and always has been, it goes back and forward without getting stuck and he pees normally
    - I've got some [jock itch] round my tackle from sweaty cycling shorts, no swelling or fever, and the powder isn't quite shifting it
    - above my left testicle is [soft veins like worms] from many years, no pain, I want to ask if it matter for having children
    - I could die of embarrassment, but there's a [dry flaky patch] on my [willy] since I changed shower gel, it doesn't hurt or ooze
    - he has [mild irritation] under his foreskin and no swelling
    - there is a [pea sized cyst] on my scrotum that is not sore
  brief:
    - I have [erection problems]
    - he wants a [vasectomy]
    - '[premature ejaculation]'
    - I want [viagra]
    - he has a [tight foreskin]
    - '[small painless testicle lump]'
    - he [can't get an erection]
    - my [foreskin is itchy]
  clinical:
    - '[balanitis]'
    - '[erectile dysfunction]'
    - '[hydrocele], painless'
    - '[varicocele]'
    - '[PSA request]'
    - '[painless scrotal lump], unchanged, wants outpatient US'
    - single episode [hematospermia], no pain, well
    - mild [phimosis], voiding freely, no swelling
    - '[impotence]'
    - '[premature ejaculation]'
    - '[epididymal cyst]'
    - '[spermatocele]'
    - '[pearly penile papules]'
    - '[Peyronie''s disease]'
    - '[penile rash], mild'
    - '[circumcision consult]'
    - '[Fordyce spots], reassurance'
    - '[candidal balanoposthitis], mild, retractile'
    - '[scrotal pruritus], skin intact'
    - '[frenulum breve], elective referral'
    - post vasectomy [semen analysis]
    - '[scrotal angiokeratomas], asymptomatic'
    - '[low testosterone] query, requests sildenafil'
    - '[scrotal sebaceous cyst], uninflamed'
    - '[epididymal cyst], non-tender'
    - '[glans irritation], foreskin retracts normally, afebrile'
  extras: [mild itch, worry, embarrassment, slight redness, dry skin]

- name: minor breast or gynaecological concern
  level: ROUTINE
  system: reproductive
  ages: [20, 82]
  sex: female
  onset: weeks
  pain: [0, 2]
  lay:
    - he found a [small breast lump] that is not red or painful
    - I am overdue for my [smear test]
    - he has a [dragging feeling] down below and thinks it is a [mild prolapse]
    - my [Pap was abnormal] and I am beside myself, I need to book the follow-up
    - he would like a [mammogram referral] and has no symptoms
    - my [breasts feel lumpy] on both sides, as they often do
    - his [pessary] is due to be changed and is comfortable
    - a scan showed a [small fibroid] and I want to talk it over
    - he has a [slight clear leak] from one nipple when it is squeezed
    - I have [extra chin hair] and wonder about polycystic ovaries
    - he has a [simple ovarian cyst] that does not hurt and needs a repeat scan
    - I have a [mild ache] in one breast from a badly fitting bra
    - he felt a [smooth marble] in his breast that moves and does not hurt
    - I got a letter inviting me for [cervical screening]
    - his [nipple turns inward] and has since he was young
    - one [boob is bigger] than the other and I hate it
    - he has a [soft bulge] in his vagina by evening that goes back lying down
    - my test showed [HPV] and I am sure I am dying
    - he was told he has a [cervical polyp] and has no bleeding
    - I would like to discuss a [breast reduction]
    - he needs his [PCOS] reviewed and feels fine
    - my [breast cyst] has refilled, painless like last time
    - he wants [BRCA gene testing] because it runs in the family
    - I have [small bumps] around my areola that are not sore
    - he has a [dropped bladder] and wants to try a support ring
    - I am due my [annual pelvic exam]
    - he has [jogger's nipple] from marathon training
    - my [implants need checking], they feel the same as always
    - he has a [painless cyst] at the vaginal opening, unchanged for months
    - my mammogram said [dense tissue] and I want that explained
    - he gets a [drop of milky fluid] from both nipples occasionally
    - I find [tampons hard to insert] and would like a gynaecology referral
    - he thinks his [labia are uneven] and wants reassurance
    - I need to arrange a [colposcopy appointment], nothing is bothering me
    - both my [breasts get tender] and lumpy the week before every period and then settle, it's been that way for years
    - he has a bit of [itching down below] after a course of antibiotics, no fever or tummy pain, and wants some cream
    - I've convinced myself it's cancer, but the [little cyst] in my breast was scanned as harmless last month and hasn't changed
    - my [periods are irregular] since one year, coming ten days late sometimes, flow is normal and there is no pain
    - he's been getting [hot flashes] and some [dryness] since the change began and would like to talk through hormone patches
    - I feel [small soft ball] near the bikini line after shaving, size of a lentil, it not hurts and is not red
    - my screening letter for a [mammogram] sent me into a total spin, though I've no lumps, bleeding or anything else
    - I've noticed [slightly more discharge] in the middle of each cycle, clear with no smell, and just wanted to ask about it
    - he noticed a [smooth movable lump] in his breast and feels well
    - I feel a [soft bulge] in my vagina by evening but can pee normally
  brief:
    - I found a [small breast lump]
    - he has [tender breasts] before periods
    - '[vaginal dryness]'
    - my [breasts are a bit sore]
    - he wants a [breast check]
    - '[painless breast lump]'
    - he has a [mild prolapse]
    - I want my [breast cyst] checked
  clinical:
    - '[breast lump]'
    - '[cervical screening]'
    - '[pessary change]'
    - '[mild mastalgia]'
    - '[well woman exam]'
    - '[mobile breast mass], non-tender, no erythema, for clinic'
    - '[uterine prolapse], reducible, voiding normally, no bleeding'
    - '[abnormal Pap], asymptomatic, needs colposcopy booking'
    - '[fibroadenoma]'
    - '[Pap smear]'
    - '[fibrocystic breasts]'
    - '[cystocele]'
    - '[galactorrhea]'
    - '[annual gyn exam]'
    - '[screening mammogram]'
    - '[polycystic ovary syndrome]'
    - '[rectocele], mild, longstanding'
    - '[ASCUS], HPV positive, repeat cytology'
    - incidental [nabothian cyst]
    - '[breast asymmetry], cosmetic concern'
    - '[cervical ectropion], asymptomatic'
    - '[small leiomyoma], surveillance ultrasound'
    - '[benign breast nodule], interval review'
    - '[hirsutism], requests hormone panel'
    - '[fibroid follow-up]'
    - incidental [simple ovarian cyst], pain free, wants advice
  extras: [worry, mild backache, bloating, poor sleep, slight tenderness]

- name: child with mild genital soreness
  level: ROUTINE
  system: reproductive
  ages: [2, 10]
  onset: days
  pain: [0, 2]
  lay:
    - his [privates are pink] after swimming and he is weeing normally
    - he keeps [scratching down there] but is happy and playing
    - he is [a bit sore] between the legs since we changed bubble bath
    - he has [mild redness] round his genitals and no fever
    - he is [chafed] in the groin from wet trunks
    - he announced that his [bits are on fire], then went back to his toys, and they look [slightly pink]
    - he does not wipe well and gets [irritated] at the front
    - he has an [itchy groin] in nylon pants that eases with cream
    - he has a [little rash] on his private parts from night pull-ups
    - his [skin stings] down below in soapy water only
    - he has a [dry patch] by his genitals and is otherwise well
    - he got sand in his swimsuit and is [rubbed pink] underneath
    - he says his [privates tickle] and is running about as usual
    - he is [a little red] down below after sitting in a wet leotard
    - he keeps [tugging at his underwear] because it [itches]
    - his [wee-wee area] looks [rosy] after a bath bomb
    - he has [slight soreness] at the front from potty training accidents
    - his [crotch is rubbed] from a long bike ride, skin unbroken
    - he has a [sweat rash] where his pants elastic sits
    - his [nether regions] are [mildly irritated] by scented wipes
    - he [fidgets and scratches] his groin in tights but eats and sleeps well
    - he has [pinkness] around his pee hole that fades with Vaseline
    - he shrieked that his [no-no place hurts], but it is barely pink and he is dancing
    - his [genitals look chapped] from chlorine at swimming lessons
    - he has [faint redness] in his groin creases after a hot day
    - he gets [tender skin] underneath when he stays in damp undies
    - his [private area itches] since we tried a new fabric softener
    - he has [a few tiny pimples] on the skin near his privates, no swelling
    - shampoo ran down and his [bits smart] a little
    - he has [nappy type rash] on his genitals that Sudocrem is clearing
    - his [undercarriage is pink] from scrubbing with rough toilet paper
    - he is [slightly itchy] between his legs at bedtime and pees without fuss
    - he has a [mosquito bite] beside his privates and keeps rubbing it
    - his [downstairs looks dry] and [flaky] but he is full of beans
    - he's [a little red] round his bits after a week of bubble baths, but he's weeing fine and tearing about as usual
    - his [private area is chafed] from wearing a wet swimsuit all day at the beach, diaper cream seems to be helping
    - I'm beside myself because he said it's [itchy down below], but there's no swelling, blood or fever and he's happily doing jigsaws
    - he is having [slight redness] at the susu place in this hot weather, urine is passing freely and he is playing well
    - he's still learning to wipe properly and gets [a bit sore] in his pants area, it doesn't stop him riding his bike
    - since we changed washing powder he [tugs at his undies] and the [skin there is pinkish], he's eating and sleeping like normal
    - he acts like it's the end of the world when soap [stings his privates], but it's only [faintly pink] and he's fine once rinsed
    - his [groin looks irritated] after a few damp pull-ups, nothing is puffy or painful and he pees without any complaint
    - he has [slight soreness] of his privates with no swelling and pees easily
    - he is [mildly itchy] around the genitals and full of energy
  brief:
    - his [privates are itchy]
    - he is [a bit sore down there]
    - '[slightly red privates]'
    - he keeps [scratching his privates]
    - his [privates sting] after bubble bath
    - '[mild itch down there]'
    - his [privates look pink]
    - '[mildly sore privates]'
  clinical:
    - '[mild genital irritation]'
    - peds [groin chafing]
    - '[perineal redness], well'
    - '[genital itch], playful'
    - '[soap irritation], genital'
    - '[mild genital erythema], voiding normally, afebrile, active'
    - '[perineal itch], hygiene related, no safeguarding concerns'
    - '[groin irritation] from pull-ups, no swelling or discharge'
    - pediatric [genital redness], mild
    - '[perineal dermatitis]'
    - '[bubble bath irritation]'
    - child, [groin itch]
    - '[genital chafing]'
    - '[irritant genital rash]'
    - paeds [sore perineum], mild
    - '[mild meatal redness]'
    - prepubertal [nonspecific genital irritation], well
    - '[chlorine dermatitis], groin, playing'
    - toddler, [anogenital pruritus], afebrile
    - '[moisture rash] perineum, toilet training'
    - '[inguinal fold erythema], barrier cream advised'
    - '[minor genital excoriation] from scratching'
    - '[wet wipe dermatitis], urinating freely'
    - '[swimsuit friction rash], comfortable child'
    - '[sore perineum], mild'
    - '[slight genital redness] after swimming, comfortable, playing'
  extras: [fidgeting, dry skin, scratching, mild stinging, pink skin]

- name: cervical or breast screening request
  level: ROUTINE
  system: reproductive
  ages: [40, 65]
  sex: female
  onset: none
  lay:
    - I need to book my [smear test]
    - he is due a [routine mammogram]
    - my [pap test] is overdue, no symptoms
    - he got an invitation for [breast screening]
    - I missed my [cervical screening] and want to rebook
    - he wants to try the [HPV home swab]
    - how often should I have a [mammogram]
    - his [yearly pap smear] needs scheduling
    - I would like a female nurse for my [smear]
    - I've been dodging the [smear letters] since we moved house, no bleeding or pain, I just feel I ought to get it done
    - he was on holiday when the [mammogram van] came to the supermarket car park and would like another slot
    - my friend died of breast cancer last year and it made me realise my own [screening is overdue], I have no lumps
    - his [smear needs repeating] because the lab didn't get enough cells, the letter says to leave it three months
    - I had abnormal cells lasered off fifteen years ago, all clear ever since, and my next [routine smear] has come round
    - he has no lump, no discharge and no skin changes, but his insurance covers a [yearly mammogram] so he wants one
    - I am new in this country and want to know how to register for the [women's screening], my health is good
    - he finds the speculum awkward and is asking whether a smaller one can be used at his [cervical check] next month
    - I have implants and wondered if I should tell them before my [breast screening], they give me no trouble at all
    - he needs an appointment for a [cervical smear]
    - I got a reminder that my [mammogram is due] and would like to book it for a morning, I feel perfectly well
  brief:
    - I need a [smear test]
    - he is due a [mammogram]
    - '[cervical screening]'
    - I want a [pap smear]
    - he needs [breast screening]
    - '[routine mammogram]'
    - his [smear] is overdue
    - can I book a [mammogram]
  clinical: ['[cervical cytology] due', '[screening mammogram] request, asymptomatic', '[HPV screen] recall, no PCB or IMB', '[inadequate smear], repeat in 3/12', '[breast screening] overdue', 'attends for [routine pap], no complaints']

- name: planning a pregnancy
  level: ROUTINE
  system: reproductive
  ages: [20, 43]
  sex: female
  onset: none
  lay:
    - I'd like advice before [trying for a baby]
    - he asks when to start [folic acid]
    - I want a [preconception check-up]
    - he is interested in [freezing his eggs]
    - how do I work out my [fertile days]
    - he wants his [rubella immunity] checked before conceiving
    - I would like some [fertility tests] arranged
    - he is [planning a pregnancy] for next year
    - which [prenatal vitamins] should I buy before trying
    - I had an ectopic five years ago, I'm not pregnant now and have no pain, and I'd like advice on [trying again]
    - he is coming off the pill after the wedding and wonders how soon his [fertility returns], he's in good health
    - I want my [medicines checked before conceiving], we won't start trying until the autumn so there's no rush at all
    - he haemorrhaged after his first birth six years ago, recovered fully, and would like a [planning chat] before having another
    - we are married two years and now I am [planning for a child], periods are regular, which tests should be done first
    - he has been [trying to conceive] for eight months, no pain or odd bleeding, and asks when tests usually begin
    - my biological clock is screaming at me and I'd like to know whether an [egg reserve test] tells you anything useful
    - he went somewhere with Zika last winter, was never ill, and wants to know how long to [wait before conceiving]
    - I'm thinking of using a donor and the clinic has sent a list of [pre-treatment blood tests] to get done locally
    - he would like some [pre-pregnancy advice]
    - I'm hoping to [start a family] next year and want to know what I should do to get ready, I feel well
  brief:
    - I'm [trying for a baby]
    - he wants to [get pregnant]
    - '[fertility advice]'
    - I need [folic acid]
    - he is [planning a pregnancy]
    - '[trying to conceive]'
    - I want to [start a family]
    - he wants a [fertility check]
  clinical: ['[preconception counselling]', '[folate advice], planning pregnancy', '[fertility enquiry], regular cycles, no pain', '[pre-pregnancy med review], not pregnant', '[preconception visit], well', '[planning conception], for advice']
