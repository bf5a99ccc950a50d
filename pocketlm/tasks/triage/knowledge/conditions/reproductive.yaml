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
    - he has [vaginal itching] and [slight redness] and feels fine in himself
    - I have an [odd discharge] with some [odour] and nothing else
  clinical:
    - "[vaginal discharge]"
    - "[vulvar itching]"
    - "[candidiasis]"
    - "[vaginitis]"
    - "?[bacterial vaginosis]"
    - "[PV discharge], no pelvic pain, afebrile, not pregnant"
    - "[vulval pruritus] post abx, [white d/c]"
    - postmenopausal [vaginal dryness], no bleeding, wants cream
    - recurrent [yeast infection]
    - "[malodorous vag discharge], abdo soft, requests swabs"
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
    - he needs [treatment for chlamydia] after a positive result and feels well
    - I am after [contraception advice] and a [sexual health test]
  clinical:
    - "[STI screen]"
    - "[STD exposure]"
    - "[contraception request]"
    - "[genital warts]"
    - "[urethral discharge]"
    - requests [GC/CT testing], asymptomatic, new partner
    - "[recurrent genital HSV], mild, voiding normally"
    - "[family planning] consult, no medical complaints"
    - "[STD check]"
    - "[chlamydia contact], here for tx, no pain"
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
    - he has [mild menstrual pain], the same as every month
    - I have a little [bleeding between periods], only a liner, and am not pregnant
  clinical:
    - "[dysmenorrhea], mild"
    - "[irregular menses]"
    - "[menopausal symptoms]"
    - "[IUD check]"
    - "[Plan B] request"
    - "[breakthrough spotting] on OCP, hCG neg, no pain"
    - typical [menstrual cramps], responds to NSAIDs
    - "[PMS] and [cyclical mastalgia], wants advice"
    - "[period pain], usual"
    - "[oligomenorrhoea], ?PCOS, not pregnant, otherwise well"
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
    - he has [constant low pelvic pain] and [pus like discharge]
    - my [ovaries ache] badly and I have a [mild fever] and nausea
  clinical:
    - "[pelvic pain]"
    - "?[PID]"
    - "[Bartholin abscess]"
    - "[ovarian cyst pain]"
    - "[adnexal tenderness]"
    - "[lower abdo pain], [purulent PV discharge], hCG neg"
    - "[endometriosis flare], home analgesia failed, obs stable"
    - "[pelvic cramping] and [fever] post IUD insertion"
    - "[pelvic pain], [discharge]"
    - "[bilateral pelvic tenderness], [dyspareunia], low grade temp"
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
    - he has [prolonged heavy bleeding] from the vagina with [clots]
    - my [monthly is so heavy] that I change every couple of hours and feel [washed out]
  clinical:
    - "[menorrhagia]"
    - "[vaginal bleeding]"
    - "[heavy PV bleeding]"
    - "[AUB] with [clots]"
    - "[heavy menses], [fatigue]"
    - "[HMB], pad q2h, hCG neg, haemodynamically stable"
    - fibroids, [prolonged vag bleed], hx anemia, ambulatory
    - "[moderate PV bleed] post LLETZ, no dizziness"
    - "[abnormal uterine bleeding]"
    - "[heavy period] with [clots], 8 pads/day, vitals ok"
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
    - he has [abrupt agonising pain] in his right testicle and feels [sick]
    - my [testicle] suddenly became [swollen] and [severely painful]
  clinical:
    - "[testicular torsion]"
    - "[acute scrotum]"
    - "[sudden testicular pain]"
    - r/o [torsion]
    - "[severe scrotal pain]"
    - "[high riding testis], [acute pain], absent cremasteric reflex"
    - woke with [L testicle pain] 10/10, [vomiting]
    - "[abrupt hemiscrotal pain] and [swelling], horizontal lie"
    - "[acute testis pain], [N/V]"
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
    - he has [excruciating ovary pain] out of the blue and is [being sick]
    - my [vaginal bleeding is torrential] and I am [too dizzy to sit]
  clinical:
    - "[ovarian torsion]"
    - "[vaginal hemorrhage]"
    - "[ruptured cyst], [hypotensive]"
    - "[sudden severe pelvic pain]"
    - "[massive PV bleed]"
    - known dermoid, [acute adnexal pain] 10/10, [vomiting]
    - "[profuse vag bleeding], 3 pads/hr, [syncope], pale"
    - retained tampon, [fever], [hypotension], ?toxic shock
    - "?[adnexal torsion]"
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
    - he has an [unwanted erection] for six hours now with [severe pain]
    - my [foreskin is trapped] and the head of my penis is [dusky and swelling]
  clinical:
    - "[priapism]"
    - "[paraphimosis]"
    - "[penile fracture]"
    - "[Fournier's gangrene]"
    - "[penile strangulation]"
    - SCD, [sustained painful erection] x5h, rigid
    - "[irreducible foreskin], [glans dusky] and oedematous"
    - DM, [scrotal necrosis], [crepitus], febrile, toxic
    - "[ischemic priapism]"
    - "[prolonged erection] over 4h on trazodone, [severe pain]"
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
    - he has slowly worsening [scrotal pain] and [swelling] after a water infection
    - one [testicle is inflamed] and has been getting more [tender] each day
  clinical:
    - "[epididymitis]"
    - "[orchitis]"
    - "[acute prostatitis]"
    - gradual [scrotal swelling], [tender]
    - "[epididymo-orchitis]"
    - gradual [testicular ache], [dysuria], normal lie
    - "[perineal pain], [fever], LUTS, tender prostate"
    - post vasectomy [scrotal erythema] and [swelling], stable
    - subacute [scrotal pain], [dysuria]
    - "[tender epididymis], slow onset, cremasteric intact, low grade temp"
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
    - he has [mild irritation] under his foreskin and no swelling
    - there is a [pea sized cyst] on my scrotum that is not sore
  clinical:
    - "[balanitis]"
    - "[erectile dysfunction]"
    - "[hydrocele], painless"
    - "[varicocele]"
    - "[PSA request]"
    - "[painless scrotal lump], unchanged, wants outpatient US"
    - single episode [hematospermia], no pain, well
    - mild [phimosis], voiding freely, no swelling
    - "[epididymal cyst], non-tender"
    - "[glans irritation], foreskin retracts normally, afebrile"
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
    - he noticed a [smooth movable lump] in his breast and feels well
    - I feel a [soft bulge] in my vagina by evening but can pee normally
  clinical:
    - "[breast lump]"
    - "[cervical screening]"
    - "[pessary change]"
    - "[mild mastalgia]"
    - "[well woman exam]"
    - "[mobile breast mass], non-tender, no erythema, for clinic"
    - "[uterine prolapse], reducible, voiding normally, no bleeding"
    - "[abnormal Pap], asymptomatic, needs colposcopy booking"
    - "[fibroid follow-up]"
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
    - he has [slight soreness] of his privates with no swelling and pees easily
    - he is [mildly itchy] around the genitals and full of energy
  clinical:
    - "[mild genital irritation]"
    - peds [groin chafing]
    - "[perineal redness], well"
    - "[genital itch], playful"
    - "[soap irritation], genital"
    - "[mild genital erythema], voiding normally, afebrile, active"
    - "[perineal itch], hygiene related, no safeguarding concerns"
    - "[groin irritation] from pull-ups, no swelling or discharge"
    - "[sore perineum], mild"
    - "[slight genital redness] after swimming, comfortable, playing"
  extras: [fidgeting, dry skin, scratching, mild stinging, pink skin]
