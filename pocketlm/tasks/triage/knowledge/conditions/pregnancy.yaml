- name: bleeding in early pregnancy
  level: URGENT
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: hours
  pain: [0, 5]
  lay:
    - he is nine weeks pregnant and has [light bleeding] with [mild cramps]
    - I am in my first trimester and have started [spotting]
    - he thinks he is [miscarrying], it is like a period and he is not dizzy
    - my scan showed the pregnancy in the womb and now I am [bleeding a bit]
    - he is two months along and saw [blood on wiping] several times
    - I am ten weeks gone with [period type cramps] and [brown discharge]
    - he is newly expecting and has passed a few [small clots]
    - I am scared I am [losing the pregnancy], I have [bled] onto one pad
    - he had a miscarriage last week and is [still bleeding] and [cramping]
    - I am twelve weeks pregnant with [pink loss] and a [low backache]
    - he is early in an IVF pregnancy and has some [fresh red spotting]
    - I took the abortion pills and the [bleeding] and [cramps] are dragging on
    - I am eight weeks pregnant and found [blood in my underwear]
    - he is three months pregnant with a [light trickle] of [blood], feels steady
    - I just found out I am expecting and am [bleeding lightly]
    - he is eleven weeks along and [spotted after sex]
    - my test was positive and now I have [rusty staining] on a liner
    - he is in early pregnancy and [passed some tissue], bleeding is modest
    - I am seven weeks with [streaks of blood] and a [dull ache] centrally
    - he has a known [subchorionic bleed] and is [spotting again]
    - I fear another [miscarriage] as I am [bleeding on and off], not faint
    - he is rhesus negative, ten weeks pregnant and [losing a little blood]
    - my [morning sickness vanished] and I have [dark spotting] at nine weeks
    - he is thirteen weeks and noticed [drops of blood] in the toilet
    - I was told it is a [missed miscarriage] and [bleeding has begun], manageable
    - he is pregnant, six weeks, with what [looks like a period]
    - my embryo transfer worked but I have [bloody discharge] today
    - he is fourteen weeks with [blood-tinged mucus] and [twinges]
    - I am two months pregnant and my [knickers are stained red], no bad pain
    - he had a D and C and is [still passing blood], two pads daily
    - I am carrying twins, ten weeks, and had a [small bleed]
    - he is barely pregnant and the [toilet paper is pink] each time
    - I thought it was [implantation bleeding] but it [continues] at seven weeks
    - he has a [blighted ovum] and is [bleeding moderately], walking around fine
    - I'm eight weeks along and found [pink on the tissue] at work, now there's a [dull period ache], though one liner is plenty
    - I only got my positive test a fortnight ago and this morning there's [brownish blood] in my knickers, I'm not dizzy but haven't had a scan
    - he is two months pregnant and [slight bleeding] has started after the bus journey, with [mild lower pain], he is walking and talking normally
    - I'm ten weeks after IVF and just passed a [coin sized red spot], I'm in bits about it though there's no real pain
    - I am pregnant seven weeks and from last night come [little blood], less than menstruation, and [small pulling] in the belly
    - he's expecting, about eleven weeks, and has been [bleeding on and off] since breakfast, one pad so far and he doesn't feel faint
    - I miscarried last year and now at six weeks I've got a [light red trickle] again with [twinges] in the middle, otherwise steady on my feet
    - my first prenatal visit isn't until next month but I've been [spotting bright red] since the grocery run, with [low cramps] that come and go
    - he is eleven weeks pregnant and has [vaginal bleeding], less than a period
    - I am eight weeks along and have [some bleeding] with a [dull central ache]
  brief:
    - I'm newly pregnant and [spotting]
    - he is pregnant and [bleeding lightly]
    - '[spotting] in early pregnancy'
    - I think I'm [miscarrying]
    - he is [spotting], eight weeks pregnant
    - I'm ten weeks pregnant, [light bleeding]
    - he might be having a [miscarriage]
    - '[small bleed], six weeks pregnant'
  clinical:
    - '[threatened miscarriage]'
    - early pregnancy [spotting]
    - '[first trimester bleeding]'
    - 9 wks, [PV bleed]
    - ?[SAB], stable
    - G2P1 10/40, [light PVB], [cramping], obs stable
    - 8 wks preg, IUP confirmed, [vag bleeding], 1 pad
    - ?[retained products], [ongoing bleeding] post miscarriage, afebrile
    - '[vaginal bleeding], early pregnancy'
    - '[possible miscarriage]'
    - '[incomplete miscarriage], stable'
    - '[subchorionic hematoma], [spotting]'
    - '[early pregnancy loss]'
    - '[missed abortion], [light bleeding]'
    - '[VB] <12 weeks'
    - 7/40 [brown PV loss], haemodynamically stable
    - Rh negative, 11w, [spotting], needs anti-D
    - G1P0 [postcoital bleed], 10 weeks
    - ?[RPOC], [moderate bleeding], normotensive
    - hCG positive, [scant bleeding], os closed
    - '[anembryonic pregnancy], [cramps], EPAU referral'
    - LMP 8w, [passing tissue], vitals normal
    - '[spontaneous abortion], minimal blood loss'
    - '[threatened abortion]'
    - 11 wks GA, [spotting] and [mild pelvic cramps], not dizzy
  extras: [low backache, nausea, worry, tender breasts, tiredness]

- name: ordinary discomforts of pregnancy
  level: ROUTINE
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: days
  pain: [0, 3]
  lay:
    - he has [morning sickness] but keeps most meals and all drinks down
    - I am pregnant and [queasy] at smells, though still eating
    - he is expecting and gets [heartburn] at night
    - this pregnancy is killing my [aching back], but no cramps or bleeding and lots of kicks
    - he is six months along with [leg cramps] in bed that stretch away
    - I am pregnant and [constipated] and want to know what is safe to take
    - he has [tender breasts] and [tiredness] in early pregnancy
    - my bump gives a [brief twinge] when I roll over and the baby is moving well
    - he is pregnant and both [feet puff up] slightly by evening, blood pressure normal
    - I have [itchy stretch marks] on my bump and feel fine otherwise
    - his [hips ache] when walking now the bump is bigger
    - I am seven months pregnant and [cannot get comfy] to sleep
    - I am pregnant and get [acid reflux] after spicy meals
    - he is expecting and has [piles] that itch
    - my [nose is stuffy] all through this pregnancy, no fever
    - he is pregnant and [pees more often], with no stinging
    - I have [varicose veins] since my bump grew, no redness or pain
    - he is ten weeks and [gags at toothpaste] but eats and drinks well
    - I am expecting and feel [bloated] and [gassy]
    - he is pregnant and his [gums bleed slightly] when brushing
    - my [fingers tingle] at night in pregnancy, blood pressure is normal
    - he has [food cravings] and a [metallic taste] in the first trimester
    - I am twenty weeks with mild [sciatica], and plenty of wriggles
    - he has a [dark line] down his bump and [blotchy cheeks]
    - I am pregnant and [leak a little wee] when I sneeze
    - he is expecting and [needs a nap] every afternoon, otherwise well
    - my [nipples leak colostrum] at eight months and everything else is normal
    - he has occasional painless [practice tightenings] at term that stop with rest
    - I am pregnant and the [kicks bruise my ribs], it feels like
    - he is [moody] and [weepy at adverts] with pregnancy hormones, happy overall
    - my [pubic bone aches] on stairs this trimester, no bleeding or tightenings
    - he is pregnant with [extra saliva] and [burping]
    - I am [waddling] with a [sore tailbone] at seven months, movements normal
    - he is expecting and feels [a bit nauseous] until he has crackers
    - I'm six months along and get [heartburn] after curry or lying flat, milk settles it and baby's kicking away as normal
    - he is expecting and gets a [dull backache] after standing at the till all day, it goes with a warm bath
    - this pregnancy is killing my [hips] when I turn in bed, but no bleeding, no tightenings and plenty of wriggles
    - I am carrying third month and having [slight nausea] while cooking tadka, food and water are staying down nicely
    - he's pregnant and gets [calf cramps] in both legs some nights, a stretch sorts it out and there's no swelling or redness
    - I'm a nervous wreck with my first pregnancy, is it okay to be [sleepy] by afternoon with [tender boobs], no pain or spotting
    - I wait a baby and in evening both [feet are little puffy], in morning normal, midwife said my pressure is good
    - my bump is getting big and I've a [stuffy nose] and [trouble getting comfy] at night, the last scan was all fine
    - he is ten weeks pregnant with [mild nausea] and is drinking well
    - I am expecting and have [piles] and a bit of [indigestion]
  brief:
    - I have [morning sickness]
    - he has mild [morning sickness]
    - '[heartburn] in pregnancy'
    - I'm pregnant and [tired]
    - he is pregnant and [constipated]
    - pregnant and a bit [queasy]
    - he has pregnancy [cravings]
    - I'm pregnant with [mild nausea]
  clinical:
    - '[morning sickness], mild'
    - pregnancy [heartburn]
    - '[round ligament pain]'
    - '[pelvic girdle ache]'
    - pregnant, [constipation]
    - 9/40 [mild nausea], tolerating diet, no ketones
    - 26 wks, [mechanical backache], good FM, no ctx
    - antenatal [leg cramps], normotensive, no calf swelling
    - '[pregnancy reflux]'
    - '[gestational rhinitis]'
    - '[mild NVP]'
    - '[symphysis pubis dysfunction]'
    - pregnancy [hemorrhoids]
    - '[striae gravidarum]'
    - '[melasma], pregnant'
    - pregnancy [fatigue]
    - 30/40 [carpal tunnel], BP normal
    - '[physiological ankle oedema], 32w, no proteinuria'
    - gravid, [varicosities], non-tender
    - '[Braxton Hicks], painless, infrequent, 38 wks'
    - 12w [urinary frequency], dipstick clear
    - '[ptyalism], first trimester, hydrated'
    - antenatal [dyspepsia], antacid responsive, normotensive
    - '[physiologic leukorrhea], 20 weeks, well'
    - '[mild NVP], hydrated'
    - 20 wks preg, [fatigue] and [reflux], no bleeding
  extras: [tiredness, food cravings, tender breasts, frequent peeing, bloating]

- name: pregnancy test or antenatal question
  level: ROUTINE
  system: pregnancy
  ages: [16, 45]
  sex: female
  onset: none
  lay:
    - he would like a [pregnancy test] and has no pain or bleeding
    - my [period is late] and I want to know if I am expecting
    - he had a [positive home test] and wants to book with a midwife
    - I am pregnant and need [prenatal vitamins]
    - he feels well and wants a [dating scan] to see how far along he is
    - I am freaking out because I [ate soft cheese] while pregnant, but I feel normal
    - he needs a [letter confirming pregnancy] for work
    - I am newly pregnant and want to [discuss my options]
    - he missed his [antenatal check] and all is well with plenty of kicks
    - we are [trying to conceive] and I would like advice on folic acid
    - he is expecting and is due his [whooping cough jab]
    - I want to ask whether it is [safe to fly] in my second trimester
    - I [might be pregnant] and want to find out, feeling fine
    - he got a [faint line] on the stick and wants it confirmed
    - I would like my [due date] worked out
    - he is expecting and asks [which foods to avoid]
    - can I [dye my hair] while I am pregnant
    - he needs his [maternity certificate] signed
    - I want to book my [anatomy scan], no problems so far
    - he is curious about [Down syndrome screening] in this pregnancy
    - I am pregnant and wonder if I can [keep exercising]
    - he wants to sign up for [childbirth classes]
    - I have just moved and need an [obstetrician], pregnancy going smoothly
    - he is due his [glucose tolerance test] at twenty six weeks
    - I would like to talk through my [birth plan]
    - he had [one glass of wine] before knowing he was pregnant and feels well
    - I want a [blood test for pregnancy] as I [skipped a cycle], no pain
    - he asks whether [paracetamol is okay] while expecting
    - I hope to [find out the gender] at my next ultrasound
    - he is pregnant and wants the [flu shot]
    - I [lost my maternity notes] and need a copy
    - he would like [breastfeeding advice] ahead of the birth
    - I am expecting and want to know [how much coffee] is allowed
    - he wants tips on [tracking ovulation] to get pregnant
    - I got [two faint lines] on a stick this morning and feel absolutely fine, how do I get booked in with a midwife
    - my [monthly is overdue] by ten days and I am wishing to [confirm pregnancy], there is no pain or spotting at all
    - I'm freaking out because I ate some brie before I knew I was [pregnant], it was pasteurised and I feel totally well
    - he's [newly expecting] and wants to know which [prenatal vitamins] to buy and whether it's okay to carry on with yoga
    - I had a miscarriage five years ago so I'm nervous, but there's no bleeding or cramping and I'd just like my [dating scan] arranged
    - I'm four months along and feeling great, just wondering if it's [safe to fly] to a wedding and when my next [antenatal visit] is
    - he's [missed a period] after coming off the pill and would like a [proper test] sometime this week, no aches or dizziness
    - my mum will kill me with advice if I'm [expecting] again, I feel perfectly normal and only want a [urine test] to be sure
    - he has [missed a period] and just wants it confirmed
    - I need to arrange my first [prenatal visit] and have no symptoms
  brief:
    - I need a [pregnancy test]
    - he wants a [pregnancy test]
    - '[late period]'
    - I think I'm [pregnant]
    - his [period is late]
    - '[positive pregnancy test], what next'
    - am I [pregnant]
    - he has [missed a period]
  clinical:
    - '[pregnancy test]'
    - '[antenatal booking]'
    - '[missed period], asymptomatic'
    - '[prenatal check]'
    - '[preconception advice]'
    - requests [hCG test], no pain, no PV loss
    - 16 wks, wants [ultrasound] for reassurance, no complaints
    - '[positive UPT], needs OB referral, well'
    - '[urine hCG] request'
    - '[prenatal counseling]'
    - '[dating ultrasound] request'
    - '[NIPT enquiry]'
    - '[antenatal vaccination]'
    - '[options counselling]'
    - '[possible pregnancy], asymptomatic'
    - '[EDD calculation], LMP known, well'
    - '[MAT B1 form], uncomplicated pregnancy'
    - '[Tdap] due, 28 weeks, no concerns'
    - '[medication safety query], pregnant, no sx'
    - '[establish OB care], primigravida'
    - '[GBS swab] scheduling, normal movements'
    - '[amenorrhoea] 5 weeks, painless, wants test'
    - '[folic acid prescription], planning pregnancy'
    - '[pregnancy confirmation]'
    - 24/40 [antenatal review], FM normal, no concerns
  extras: [mild nausea, tiredness, tender breasts, nervousness, bloating]

- name: ectopic pregnancy
  level: EMERGENCY
  system: pregnancy
  ages: [17, 44]
  sex: female
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he is seven weeks pregnant with [severe one sided pain] and has [fainted]
    - I had a positive test and now have [stabbing pelvic pain] and [shoulder tip pain]
    - his period is late and he [collapsed] clutching his [lower belly]
    - I am being treated for an [ectopic] and the [pain suddenly got worse]
    - he is newly pregnant, [white and clammy], with [agonising stomach pain]
    - they could not find the pregnancy in my womb and now I am [dizzy] with [sharp pain]
    - his scan showed a [pregnancy in the tube] and his [belly hurts badly]
    - I got pregnant with a coil in and have [intense pain] on the left and [bleeding]
    - he is six weeks along and [blacks out] on sitting up, with [tummy pain]
    - it may be wind, but I am pregnant, my [shoulder and belly hurt] and I [keep going faint]
    - he had an ectopic before, is pregnant again and is [doubled over] in pain
    - something [tore low down] on my right and I am eight weeks gone and [lightheaded]
    - I am five weeks pregnant with [knife-like pain] in my [right side]
    - he is newly expecting and [passed out] with [lower stomach pain]
    - my tubes are tied but I tested positive and have [excruciating pelvic pain]
    - he had methotrexate for a [tubal pregnancy] and is now [writhing]
    - I missed my period and have [searing groin pain] and [cold sweats]
    - his doctor thinks his [fallopian tube has burst]
    - I am early pregnant with [prune juice bleeding] and [sharp left pain]
    - he is two months pregnant, [grey], with a [rigid swollen belly]
    - my scan showed an [empty womb] despite high hormones and I [feel faint]
    - he is pregnant after IVF and [screaming] with [pain near one ovary]
    - I felt a [pop in my pelvis] at seven weeks and [cannot stand]
    - he is six weeks pregnant with [rectal pressure], [severe cramps] and [dizziness]
    - they said the [pregnancy is outside] my uterus and now it [hurts terribly]
    - he has an IUD, a positive test and [unbearable one-sided cramps]
    - I am newly pregnant and my [shoulder aches lying down] and I [nearly collapsed]
    - he is nine weeks, [spotting], with a [racing pulse] and [severe abdominal pain]
    - the clinic rang to say it is [ectopic] and I am [bleeding internally]
    - he could be pregnant and [fainted on the toilet] with [stabbing belly pain]
    - I am eight weeks along and [every bump jolts] [agony] through my lower belly
    - he is in early pregnancy, [curled up in agony] and [pale as paper]
    - I hate to fuss, but I am just pregnant with [worsening one-sided pain], [seeing stars]
    - his [pregnancy implanted wrongly] and he is [going into shock]
    - I'm about [six weeks along] and a [tearing pain] low on my left just folded me in half, I [black out] when I stand
    - my [period is three weeks late] and I've a [sharp pain one side], probably wind, though my shoulder aches and I [nearly fainted] twice
    - he is [two months pregnant] and suddenly got [unbearable lower stomach pain], now he is [cold and pale] and cannot sit up
    - I got a [positive test] even with the coil in, and now there's brown spotting, [agony on the right] and the room is going dark
    - he's [newly pregnant] and I found him on the bathroom floor [white as a sheet], [gripping one side] of his pelvis
    - they couldn't find the [pregnancy] in my womb on Monday's scan, sorry to ring again but the [pain is suddenly severe] and I'm [quite faint]
    - I am [pregnant few weeks], I have [knife in low belly] on one side and little blood, I am sweating and [falling down]
    - he had IVF last month and says it's only cramp, but he's [early pregnant], [doubled over] with pain up to his shoulder and [keeps passing out]
    - 7 wks preg [stabbing side] [fainted]
    - pregnent [sholder pain] [bleedin] [dizy]
    - positive test... [one side agony]... [collapsing]
    - ektopic?? [belly pain bad] [goin faint]
    - early preggo [tearing low pain] [cold sweat]
    - he is in early pregnancy with [sudden severe pelvic pain] and looks [grey]
    - I am about two months pregnant with [unbearable side pain] and [nearly passed out]
  brief:
    - I'm pregnant with [severe belly pain]
    - he is pregnant and [collapsed]
    - '[ectopic pregnancy]'
    - I think my [ectopic burst]
    - he is pregnant, [severe pelvic pain]
    - pregnant, [bleeding] and [fainted]
    - I'm pregnant, [agony on one side]
    - he has a [ruptured ectopic]
  clinical:
    - '[ruptured ectopic]'
    - r/o [ectopic], [syncope]
    - '[tubal pregnancy], [pain]'
    - pregnant, [severe pelvic pain]
    - '[ectopic pregnancy]'
    - 7/40, [severe LIF pain], [shoulder tip pain], pale
    - hCG pos, [unilateral abd pain], [hypotensive], free fluid
    - PUL, [worsening pain], [guarding], [presyncope]
    - '[suspected ectopic]'
    - '[tubal rupture]'
    - '[extrauterine pregnancy]'
    - '[cornual ectopic]'
    - '[hemoperitoneum], pregnant'
    - '[live ectopic]'
    - '[heterotopic pregnancy], [pain]'
    - early pregnancy [collapse]
    - '[adnexal mass], [empty uterus], hCG 4500'
    - 6w, [severe RLQ pain], [tachycardic]
    - post methotrexate, [acute abdomen]
    - positive UPT, [peritonism], [shocked]
    - '[Kehr sign], amenorrhoea 7 weeks'
    - IUD in situ, pregnant, [severe RIF pain]
    - '[cervical excitation], [PVB], [syncope], 8/40'
    - '[FAST positive], first trimester, [pallor]'
    - ?[ectopic], [collapse]
    - LMP 6 wks, UPT+, [acute adnexal pain], [dizzy], tachy
  extras: [spotting, dizziness, shoulder ache, pale skin, nausea]

- name: birth about to happen or labour in trouble
  level: EMERGENCY
  system: pregnancy
  ages: [16, 45]
  sex: female
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia]
  lay:
    - he is in labour and I can [see the head]
    - the [baby is coming] right now and I [need to push]
    - his [contractions] are a minute apart and he is [bearing down]
    - my waters broke and the [cord is hanging out]
    - he has just [given birth] in the car
    - I am only thirty weeks and having [strong regular contractions]
    - he is seven months pregnant and his [waters have gone] with [tightenings]
    - I am in labor and can feel [a foot coming out]
    - his waters were [thick green] and the [pains are nonstop]
    - I had a caesarean before and in labour my [scar is tearing] with [constant agony]
    - he is calm but says the [baby is crowning]
    - I am two months early and [fluid is gushing] with [pressure down below]
    - he is [having the baby] on the bathroom floor
    - I can [feel the head] between my legs
    - he is [grunting and pushing] and we will not reach the hospital
    - the [head is out] but the [shoulders are stuck]
    - my [labor pains] are [back to back] and I feel I must poo
    - he is delivering and the [bottom is coming first]
    - I am twenty six weeks and my [water just broke]
    - he [delivered at home] unplanned and the [afterbirth is stuck]
    - something like a [rope is dangling] from me since my waters went
    - he is in labour and [an arm has appeared]
    - I feel the [ring of fire] and [cannot stop pushing]
    - he is six months pregnant with [contractions every three minutes]
    - I am in labour and [blood is pouring] out
    - he has been [pushing for hours] at home and is [fading]
    - my [baby just slid out] and is still attached
    - his [bag of waters] is [bulging out] and we can see hair
    - the midwife says the [baby's heartbeat is dropping] during my home birth
    - he is [in premature labor] with twins
    - I am [giving birth] alone in a parking lot
    - his labour has started and the [fluid is brown] with [meconium]
    - my last birth took minutes and these [surges never let up], with [huge pressure]
    - he is mid-delivery and the [cord is round] the [baby's neck]
    - we're pulled over in a lay-by and I [can't stop bearing down], I can feel the [baby's hair] with my hand
    - his waters went in the kitchen and there's a [loop of cord] [hanging out] between his legs, what do we do
    - I don't want to be dramatic, but the [pains have no gap] now and something is [crowning], I'm on the bathroom floor alone
    - his [delivery pains] are continuous and one [baby foot has come] outside, we are still at home and no vehicle is available
    - I'm in labor and [blood is gushing] down my legs, my [belly is rock solid] and the pain never lets up, help me
    - he's quite calm in the birthing pool, only the [head came out] a few minutes ago and the [shoulders seem stuck]
    - '[baby is going out] now now, my [body pushes alone] and I cannot close the legs, hospital is one hour far'
    - probably normal, but mid contraction I felt my old [caesarean scar rip], and I'm [rather faint] and the baby has gone still
    - '[baby comin] NOW [head out]'
    - '[need 2 push] in car'
    - waters broke [cord hangin out]
    - '[contractons nonstop]... [feel the head]'
    - in labor [foot coming first] help
    - he is full term and [cannot stop pushing]
    - my [labour pains] are back to back and I can [feel the head]
  brief:
    - my [baby is coming] now
    - he is [giving birth]
    - '[baby''s head is showing]'
    - I'm in labour, [need to push]
    - his [baby is coming out]
    - in labour, [cord hanging out]
    - he is in labour and [pushing]
    - I'm [having the baby] right now
  clinical:
    - '[imminent delivery]'
    - '[crowning]'
    - '[cord prolapse]'
    - '[preterm labor]'
    - '[active labour], [pushing]'
    - G4P3 39 wks, [ctx q1-2 min], [urge to push]
    - 29/40 [PPROM] with [regular contractions]
    - '[delivered en route], placenta undelivered, cord unclamped'
    - '[shoulder dystocia]'
    - '[breech delivery]'
    - '[born before arrival]'
    - '[second stage labour]'
    - '[obstructed labour]'
    - '[uterine rupture]'
    - '[fetal distress], labouring'
    - '[fully dilated], [bearing down], multip'
    - '[BBA], [retained placenta]'
    - '[SROM], [thick meconium], [decelerations]'
    - '[footling presentation], [contracting]'
    - '[head on perineum], delivery pack open'
    - 27w, [PTL], [bulging membranes]
    - VBAC, [scar pain], [intrapartum bleeding]
    - '[prolapsed umbilical cord], knee-chest position'
    - '[precipitous labor]'
    - term, SROM, [thick meconium], [breech] presenting part visible
  extras: [back pressure, shaking, sweating, vomiting, leaking fluid]

- name: danger signs in late pregnancy
  level: EMERGENCY
  system: pregnancy
  ages: [17, 45]
  sex: female
  onset: hours
  pain: [0, 9]
  vitals: [tachycardia, hypotension]
  lay:
    - he is eight months pregnant and [bleeding heavily]
    - I am thirty four weeks and the [baby has stopped moving]
    - his [bump is rock hard] and [constantly painful] and will not relax
    - I have a low placenta and woke in a [pool of blood]
    - he is near his due date with [blood running] down his legs
    - it does not hurt, but I am thirty weeks and losing [bright red blood]
    - he is in his third trimester and the [kicks have stopped] despite cold drinks
    - I am seven months along and [fell on my bump] and now it is [cramping]
    - he is heavily pregnant with [sudden severe belly pain] and feels [faint]
    - I am probably being silly but my [baby is barely moving] at thirty six weeks
    - the midwife [cannot find the heartbeat] and he is thirty two weeks
    - I am twenty eight weeks pregnant and [passing clots] with [bad back pain]
    - I am nine months pregnant and [soaking pads] with [blood]
    - he is thirty five weeks and has [felt nothing move] since yesterday
    - my [baby has gone quiet] at thirty three weeks and will not respond
    - he has placenta previa and is [gushing blood]
    - I am eight months along and my [belly is like wood] with [unrelenting pain]
    - he is heavily pregnant and was [in a car crash]
    - I am thirty weeks with a [blinding headache] and [flashing lights]
    - he is near term and [having a seizure]
    - I am due soon and the [toilet filled with blood]
    - he is seven months pregnant and was [kicked in the stomach]
    - my [kick count is zero] today in my last trimester
    - he is thirty six weeks with a [swollen face] and [severe rib pain]
    - the doctor suspects my [placenta is separating] from the womb
    - he is overdue and the [movements are much weaker] and fewer
    - I am thirty one weeks and felt [ripping pain] across my bump
    - he is eight months gone and [tumbled downstairs], now [bleeding]
    - I am late in pregnancy and my [blood pressure is 175] with [blurred vision]
    - he is thirty eight weeks, [hemorrhaging] and [ghostly pale]
    - my [baby thrashed frantically] then [went still] at thirty seven weeks
    - he has [preeclampsia] and is [vomiting] and [confused]
    - I am twenty nine weeks with [dark blood] and a [tender tight womb]
    - he is nearly due and [collapsed], [short of breath]
    - I'm due in three weeks and stood up from the sofa to find [blood running] down my legs, my [bump is rock hard]
    - I'm sure the baby's only having a lazy day, but at thirty six weeks I've felt [no kicks] since last night, even after iced water
    - he is in [ninth month] of pregnancy and just now had [fits], face and hands are very swollen
    - my [water broke] in the kitchen and something like a [cord is hanging out], oh god the baby isn't due for a month
    - hate to bother the midwife, I'm eight months gone with a [splitting headache], [flashing lights] and a pain under my ribs
    - he's thirty five weeks along and doubled over with [constant belly agony] that never lets up, he's [pale] and has [bled through his jeans]
    - I am pregnant thirty two weeks and [much red blood] comes with pieces, already three pads are full
    - he's nearly at his due date and says not to fuss, but the [baby's been still] all day and there's a steady [trickle of blood]
    - he is thirty five weeks pregnant with [vaginal bleeding] and a [tender womb]
    - I am almost due and the [movements have stopped] since last night
  brief:
    - I'm pregnant and [bleeding heavily]
    - he is eight months pregnant, [bleeding]
    - pregnant, [baby not moving]
    - my unborn [baby stopped moving]
    - his [waters broke] months early
    - '[gushing blood] in late pregnancy'
    - he is pregnant, [losing lots of blood]
    - I'm pregnant, [can't feel baby move]
  clinical:
    - '[antepartum haemorrhage]'
    - '[placental abruption]'
    - '[absent fetal movement]'
    - '[bleeding previa]'
    - '[third trimester bleeding]'
    - 34/40 [APH], [woody uterus], constant pain
    - 37 wks, [decreased fetal movement], [fetal bradycardia] on doppler
    - 31 wks preg, [abdominal trauma], [PV bleeding]
    - '[abruptio placentae]'
    - '[reduced fetal movements], term'
    - '[HELLP syndrome]'
    - '[vasa praevia bleed]'
    - '[late pregnancy hemorrhage]'
    - '[fetal heart undetectable]'
    - 36w, [painless bright red bleeding]
    - 33/40, [tense tender uterus], [shocked]
    - '[RFM] 38/40, [pathological CTG]'
    - 32 weeks, [MVC], [uterine tenderness]
    - 35w, [BP 178/114], [scotomata], [clonus]
    - ?[IUFD], 34 weeks, [absent FHTs]
    - '[concealed abruption], [uterine hypertonus]'
    - known accreta, 30w, [heavy PV loss]
    - 36 wks, [reduced FM]
    - 32 wks GA, [heavy vaginal bleed], [uterine tenderness]
  extras: [backache, dizziness, pale skin, tightenings, fear]

- name: pre-eclampsia
  level: EMERGENCY
  system: pregnancy
  ages: [16, 46]
  sex: female
  onset: hours
  pain: [4, 9]
  vitals: [severe_hypertension]
  lay:
    - he is eight months pregnant with a [pounding headache] and [flashing lights]
    - I am thirty three weeks, my [face has swollen] suddenly and my [vision is blurry]
    - he is pregnant and has just had a [seizure]
    - I am near my due date with [bad pain] under my right ribs and [high blood pressure]
    - he gave birth five days ago and has a [severe headache] and [sees spots]
    - I am pregnant and my home [blood pressure] reads [170 over 115]
    - he has [pre-eclampsia] and is now [twitchy] and [confused]
    - only a [headache], but I am thirty six weeks with [sparkles in my eyes] and puffy hands
    - his midwife found [protein] in his urine and [very high pressure] and sent him straight in
    - I just had a baby and my [head is splitting] and my [BP is sky high]
    - he is heavily pregnant and started [fitting] on the kitchen floor
    - I am being watched for toxemia and now have [upper belly pain] and [vomiting]
    - he is expecting and has a [blinding headache] that paracetamol will not shift
    - I am in my third trimester and suddenly [seeing double]
    - he is seven months along and [convulsing] with his eyes rolled back
    - my [hands ballooned] overnight, I am [seeing stars] and the baby is due soon
    - he is thirty weeks gone with [zigzag lines] in his sight and a [thumping head]
    - I am pregnant and the pharmacy cuff showed [dangerously high pressure]
    - he went [stiff and jerking] two days after having the baby
    - late in pregnancy, I have [searing pain] below my breastbone and [swollen eyelids]
    - he is on labetalol for his pregnancy and now has [tunnel vision]
    - I delivered last week and have [blind spots] and [soaring blood pressure]
    - he is carrying twins, suddenly [very puffy], and [light hurts] his eyes
    - the antenatal clinic rang about [low platelets], [bad liver tests] and my high pressure
    - he is big with child, [disoriented] and his [arms keep jerking]
    - I have pregnancy hypertension and the [worst migraine] of my life
    - he is nearly due, [gasping lying flat], and his [blood pressure] is way up
    - I am thirty five weeks, [piling on fluid], with [throbbing temples] and [floaters]
    - his obstetrician suspects [HELLP syndrome] and told him not to wait
    - since my C-section my [skull is pounding] and [everything looks foggy]
    - he is pregnant and was found [foaming at the mouth] with a [bitten tongue]
    - probably heartburn, but I am pregnant with [right rib pain] and [shimmering vision]
    - he has mild preeclampsia and suddenly [lost his sight]
    - I am six months pregnant, [jittery], [barely peeing], and my [pressure has shot up]
    - I'm due in three weeks and have a [crushing headache] that Tylenol won't touch, with [sparkles] all over the edges of my sight
    - he is thirty five weeks along and [doubled over] with [pain under right ribs], vomiting, and his [eyelids have ballooned]
    - it's probably just normal pregnancy stuff, but my [hands puffed up overnight], my [head is banging] and I keep [seeing zigzags]
    - he is in eighth month of pregnancy with high BP, now [severe headache] is there and [everything looks dim]
    - I gave birth four days ago and my [skull feels like bursting], there are [black holes] in my vision and my arms keep twitching
    - he's heavily pregnant and only wants a lie down, but he [can't see straight] and has had a [splitting head] since lunch
    - I wait a baby, thirty weeks, today my [face is like balloon], [head hurts terrible] and I see [flying stars]
    - the midwife found protein in my wee yesterday and tonight I've got [searing upper belly pain] and [swimmy eyesight], I'm so scared
    - he is in late pregnancy with a [terrible headache] and [swollen face]
    - I am seven months pregnant with [blurred sight] and a [headache] that tablets will not shift
  brief:
    - I'm pregnant with a [severe headache]
    - he is pregnant and [having a seizure]
    - '[severe pre-eclampsia]'
    - I'm pregnant, [headache] and [blurry vision]
    - he is pregnant, [swollen face], [bad headache]
    - pregnant, [pounding head], [flashing lights]
    - he is pregnant and [fitting]
    - I have [pre-eclampsia] and [can't see]
  clinical:
    - '[severe preeclampsia]'
    - '[eclampsia]'
    - ?[HELLP]
    - pregnant, [seizure]
    - '[postpartum preeclampsia]'
    - 35/40, [severe HA], [visual disturbance], [hypertensive]
    - 32 wks, [RUQ pain], [proteinuria], severe range BP
    - PPD 6, [headache], [clonus], BP 176/112
    - '[eclamptic seizure]'
    - '[hypertensive crisis] in pregnancy'
    - '[toxemia of pregnancy]'
    - '[severe PET]'
    - '[imminent eclampsia]'
    - postpartum [convulsions]
    - '[severe gestational hypertension]'
    - third trimester [headache], [scotomata]
    - '[preeclampsia] with severe features, on magnesium'
    - '[PIH], [hyperreflexia], [facial oedema]'
    - 34 wks, [epigastric pain], [elevated BP]
    - antenatal [hemolysis], [raised transaminases], [thrombocytopenia]
    - '[superimposed pre-eclampsia], [photopsia], 31/40'
    - gravid, [postictal], [hypertensive]
    - OB transfer, [fulminant pre-E], IV hydralazine
    - postnatal [HTN] with [blurred vision]
    - '[pre-eclampsia], [scotomata]'
    - 37 wks preg, [elevated BP], [facial oedema], [blurred vision]
  extras: [swollen hands, nausea, puffy face, light sensitivity, jitteriness]

- name: haemorrhage or sepsis after birth
  level: EMERGENCY
  system: pregnancy
  ages: [17, 45]
  sex: female
  onset: hours
  pain: [2, 8]
  vitals: [tachycardia, hypotension]
  lay:
    - he gave birth last week and is [soaking a pad] every fifteen minutes
    - I had my baby days ago and am passing [fist sized clots] and feel [faint]
    - he delivered at home and the [bleeding will not stop]
    - since my caesarean I have a [high fever], [foul discharge] and can hardly stand
    - he is just home from the maternity ward and [blood is pouring] out of him
    - I know some bleeding is normal after birth but I have [drenched three towels]
    - he is [shaking with fever] and [confused] four days after delivery
    - I am miscarrying and [flooding] so much that I [passed out]
    - his [placenta is stuck] and he is going [pale and drowsy]
    - after my termination I have [rigors], [severe womb pain] and a racing heart
    - he stood up from nursing, had a [huge gush of blood] and [collapsed]
    - I am newly postpartum and [hemorrhaging] through my clothes
    - he just had the baby and is lying in a [pool of blood]
    - I delivered on Monday and [blood is running] down both legs
    - his [afterbirth will not come] and he is [bleeding heavily]
    - since giving birth I am passing [lumps like liver] and the [room is spinning]
    - he is [delirious] and [boiling hot] a week after his C-section
    - I took the abortion pills and am [saturating maxi pads] one after another
    - he lost the pregnancy and is [bleeding buckets], with [white lips]
    - after my D and C I have [violent chills], [putrid discharge] and [cannot get up]
    - he is [blotchy], [panting] and [feverish] since the forceps delivery
    - my postnatal [bleeding turned torrential] and the mattress is soaked
    - the midwife says his [womb is not contracting] and he has [lost two litres]
    - I had a water birth and the [pool is dark red] and I feel [woozy]
    - he is [barely conscious] with [rotten smelling loss] following a stillbirth
    - my birth tear has reopened and is [spurting blood]
    - he is newly delivered, [ashen] and [sweaty], and his [belly is swelling]
    - I do not want to fuss, but since labour I keep [filling the toilet] with blood
    - his [womb came out] with the placenta and he is [in shock]
    - ever since childbirth my [temperature keeps climbing], my [pulse is galloping] and I am [muddled]
    - he [keeled over] with [grapefruit sized clots] ten days after the birth
    - my miscarriage left tissue behind and I am [burning up] and [too weak to stand]
    - the home birth team think he has [blood poisoning]
    - I am recovering from childbirth and [losing blood fast], my [heart is hammering]
    - I delivered five days ago and when I stood up from feeding, [blood gushed] down my legs and it's still coming, my [ears are ringing]
    - I know some bleeding is normal after a baby, but I've gone through [four pads this hour] and I go [a bit swimmy] sitting up
    - he had a caesarean on Monday and now he's [shaking with fever], [talking nonsense] and there's a rotten smell from the discharge
    - his delivery happened at home this morning and the [bleeding is not stopping], two bedsheets are soaked and he is [going unconscious]
    - it's probably just new baby tiredness, but a week after the birth I'm [feverish and blotchy], [breathing fast] and too weak to lift the little one
    - I born my baby three days ago, now come [pieces like liver] and [very much blood], I am cold and cannot stand
    - he's just home from the maternity unit and is sitting in a [pool of blood] on the bathroom floor, [white and clammy], hurry
    - I hate to bother anyone, but since giving birth Friday my [womb is agony], my [teeth are chattering] and I keep forgetting where I am
    - he has [very heavy bleeding] after childbirth and is [dizzy and white]
    - I delivered recently and am [losing big clots] nonstop with a [pounding heart]
  brief:
    - I just gave birth, [bleeding heavily]
    - he is [soaking pads] after birth
    - '[heavy bleeding] after birth'
    - I gave birth, [huge clots], [faint]
    - he gave birth, [feverish] and [confused]
    - '[sepsis] after giving birth'
    - I'm [pouring blood] since giving birth
    - he just delivered, [bleeding won't stop]
  clinical:
    - '[PPH]'
    - '[postpartum hemorrhage]'
    - '[puerperal sepsis]'
    - '[septic abortion]'
    - '[retained placenta], [bleeding]'
    - day 8 post SVD, [heavy PV loss], [large clots], tachy
    - s/p C-section, [rigors], [offensive lochia], [hypotensive]
    - miscarriage with [haemorrhage], 4 pads/hr, [syncope]
    - '[uterine atony]'
    - '[maternal sepsis]'
    - '[massive obstetric hemorrhage]'
    - '[uterine inversion]'
    - '[septic miscarriage]'
    - '[post-abortion hemorrhage]'
    - '[heavy bleeding] after childbirth'
    - '[boggy fundus], [ongoing bleeding], EBL 1500'
    - '[RPOC], [pyrexia], [tachycardic], poorly perfused'
    - postpartum [endometritis], [septic shock]
    - incomplete abortion, [brisk bleeding], [unstable]
    - home delivery, [hypovolaemic shock]
    - post TOP, [high fever], [peritonitic]
    - postnatal [invasive GAS], [obtunded]
    - post cesarean [collapse], [profuse vaginal loss]
    - '[secondary postpartum haemorrhage]'
    - postnatal, [boggy uterus], [profuse bleeding], pale
  extras: [dizziness, cramps, cold hands, weakness, thirst]

- name: severe pregnancy sickness
  level: URGENT
  system: pregnancy
  ages: [17, 43]
  sex: female
  onset: days
  vitals: [tachycardia]
  lay:
    - he is ten weeks pregnant and [vomits everything], even water
    - my [morning sickness] lasts all day and I am [losing weight]
    - he has [hyperemesis] and the anti-sickness pills come back up
    - I am pregnant and [throwing up] fifteen times a day
    - he is expecting twins and is [constantly sick] with [dark urine]
    - I am in my first trimester, [cannot keep fluids down] and feel [dizzy]
    - his midwife found [ketones] after all his [vomiting] and says he needs a drip
    - this pregnancy has me [puking nonstop] and my [lips are cracked]
    - he is two months along and too [weak] from [retching] to get out of bed
    - I am nine weeks gone and [even ice chips] make me [heave]
    - he is pregnant, [dehydrated] and [spitting] into a bowl all day
    - my [HG] is back and I have barely peed
    - he is pregnant and [nothing stays down], not even dry toast
    - I am twelve weeks along and [barfing] around the clock
    - he is expecting and has been [hugging the toilet] since yesterday, [bringing up bile]
    - my [pregnancy nausea] is so bad I have [dropped ten pounds]
    - he is newly pregnant, [spewing] hourly, and his [mouth is parched]
    - I am expecting and [every sip comes back] within minutes
    - his [morning sickness] is [relentless] despite Zofran and he needs fluids
    - I am three months gone and [dry heaving] till my ribs ache
    - he is in early pregnancy with [sunken eyes] from [endless vomiting]
    - since conceiving I [cannot stomach] food or drink and my [wee is like tea]
    - he is pregnant and [hurls] at every smell and [has stopped eating]
    - my OB wants me on an IV for [dehydration] from [pregnancy vomiting]
    - he is eight weeks pregnant and [being sick] all night, [lightheaded] afterwards
    - I am pregnant and [vomit up] my thyroid pills and every drink
    - his [breath smells fruity] after days of [pregnancy sickness]
    - cyclizine has done nothing for my [constant chundering] this pregnancy
    - he has a baby on the way and is [bedridden] with [nonstop nausea] and [vomiting]
    - my [throat is raw] from [upchucking] twenty times daily in this first trimester
    - he says it is normal in pregnancy, but he [cannot hold liquids]
    - I am fourteen weeks, [wasting away] and still [sick after everything]
    - he is pregnant, [gagging] on rehydration drinks and [hardly urinating]
    - I was admitted for [sickness] last pregnancy and am [just as dry] again
    - I'm nine weeks gone and living on the bathroom floor, [even ice chips return] and my [wee is dark] as tea
    - he is pregnant and has [thrown up fifteen times] since yesterday, his [lips are cracked], though he's awake and talking
    - I am in second month of pregnancy and having [continuous vomitings], not even coconut water is staying, feeling [very weak]
    - my anti-sickness pills come straight back up, I'm in my first trimester and [haven't kept fluids down] for a whole day
    - he's expecting twins and [can't stop heaving], his jeans are hanging off him and he's [only peed once] today
    - I am pregnant and since three days [all food comes out], also water, I [lost three kilos] and feel dizzy when standing
    - ginger, crackers, wristbands, I've tried the lot this pregnancy and I'm still [spewing hourly] and [dry as a bone]
    - he's early in the pregnancy and [barfing around the clock], too [wiped out] to shower, no bleeding or belly pain
    - he is in early pregnancy and [cannot stop being sick]
    - I am twelve weeks pregnant with [relentless vomiting] and a [dry mouth]
  brief:
    - I'm pregnant and [can't stop vomiting]
    - he is pregnant, [vomits everything]
    - '[severe morning sickness]'
    - I'm pregnant, [can't keep water down]
    - he has [morning sickness], getting [dehydrated]
    - pregnant and [throwing up nonstop]
    - he is pregnant, [keeps nothing down]
    - I'm pregnant, [vomiting all day]
  clinical:
    - '[hyperemesis gravidarum]'
    - '[HG], [ketotic]'
    - pregnant, [persistent vomiting]
    - '[severe NVP]'
    - '[hyperemesis], [dehydration]'
    - 9/40 [vomiting] x15/day, [ketones] 3+, for IVF
    - 11 wks preg, [intractable N/V], failed antiemetics
    - first trimester [emesis], [weight loss], not tolerating PO
    - '[vomiting in pregnancy]'
    - '[excessive pregnancy vomiting]'
    - pregnant, [dehydrated]
    - '[severe morning sickness]'
    - '[pernicious vomiting] of pregnancy'
    - antenatal [emesis], [ketonuria]
    - pregnant, [unable to tolerate fluids]
    - 8 wks gestation, [refractory nausea], [retching]
    - '[NVP], PUQE 14, needs rehydration'
    - G2P1, [protracted vomiting], [dry mucous membranes]
    - '[HG] despite ondansetron, [ptyalism]'
    - early IUP, [recurrent emesis], [orthostatic]
    - 10/40, [poor oral intake], [starvation ketosis]
    - twin gestation, [vomiting], [reduced urine output]
    - '[hyperemesis] with [mild hypokalaemia], alert'
    - '[hyperemesis] relapse'
    - G1P0 8 wks, [constant vomiting], [dry], orthostatic
  extras: [dry mouth, dark urine, tiredness, headache, excess saliva]

- name: mastitis or infection after birth
  level: URGENT
  system: pregnancy
  ages: [18, 44]
  sex: female
  onset: days
  pain: [4, 7]
  vitals: [fever]
  lay:
    - he is breastfeeding and has a [hot red breast] and a [fever]
    - I have [mastitis] and feel [fluey] and the antibiotics are not working
    - he has a [painful breast lump] that is growing and [throbbing]
    - my caesarean [wound is oozing pus] and the [redness] is spreading
    - his [stitches] from the birth have [come apart] and smell bad
    - I am nursing and one [boob is swollen], hard and red, and I have [chills]
    - he has [pus from his nipple] and a [temperature] but is alert and drinking
    - my [episiotomy] is getting [more painful] and swollen, with yellow discharge
    - he may have a [breast abscess], the skin is [shiny and tender]
    - I gave birth recently and have [smelly discharge] and a [sore womb] but am up and about
    - his [C-section scar] is [hot and puffy] and leaking
    - there are [red streaks] across my breast and it is [too sore] to feed
    - he is nursing and has a [wedge of redness] on one breast and [body aches]
    - my blocked duct has turned into a [burning hard mass] and I am [shivery]
    - he is pumping and there is [pus and blood] in his milk
    - my [breast is inflamed] and twice the size of the other, with [night sweats]
    - his [cesarean incision] is [gaping] at one end and [draining green fluid]
    - the tear from my delivery is [festering] and I [cannot sit] on it
    - he stopped breastfeeding abruptly and one side is [rock hard], [scarlet] and he is feverish
    - I have a [cracked nipple] with [spreading redness] and feel rotten
    - his [perineum is throbbing] and [weeping pus] since the birth
    - my [after birth bleeding stinks] and I have a [low fever] but am managing
    - he has a [squashy tender swelling] beside his areola that needs draining
    - I am lactating with an [angry sore breast] and [swollen armpit glands]
    - the midwife thinks he has a [womb infection] and wants antibiotics started today
    - my [section staples] are surrounded by [hot red skin] and [goo]
    - he [feels like flu] and his [breast is on fire] between feeds
    - I finished flucloxacillin and the [breast infection] is [getting bigger]
    - his [bikini line wound] from the delivery has a [foul odour] and [seeps]
    - my [milk fever] is back with a [painful red patch]
    - he has a [boil on his breast] that [burst] while he was expressing
    - my [sutures down below] are [infected] and hurt more each day since childbirth
    - he has [lower tummy tenderness] and a [slight temperature] after delivery, still eating well
    - I am weaning and have a [tender hot knot] in my breast with [fever]
    - I've been nursing for three weeks and there's a [hard scarlet wedge] on one boob, and I'm [shivering] under two duvets
    - he gave birth eight days ago and the [discharge smells foul], with a [tender lower belly] and a temperature, though he's up and talking
    - my [caesarean stitches] have become red and [pus is coming] since yesterday, [fever] is also there but I can walk and feed
    - I tried cabbage leaves and pumping but the [painful lump] in my breast is bigger and hotter, and I [ache all over]
    - his left [breast is rock hard] with [red streaks] and he winces at every feed, he's feverish but drinking and thinking clearly
    - the [tear from my delivery] was healing but now it's [swollen and oozing], I can't sit down and keep getting chills
    - I give milk to the baby and one [breast is burning] and very red, since last night I have [high temperature]
    - I thought I was just knackered from night feeds, but I'm [hot and shivery] and my [boob is throbbing] with a shiny patch
    - he is nursing and has an [inflamed breast] with [aches and fever]
    - my [birth stitches] look [infected] and I feel [feverish]
  brief:
    - I have [mastitis] and a [fever]
    - he has a [hot red breast]
    - '[infected c-section wound]'
    - I'm breastfeeding, [sore breast], [fever]
    - his [birth stitches are infected]
    - '[painful swollen breast] with [chills]'
    - my [caesarean scar] is [oozing pus]
    - he is [feverish] with [mastitis]
  clinical:
    - '[mastitis], [febrile]'
    - '[breast abscess]'
    - '[infected C-section wound]'
    - '[perineal wound infection]'
    - '[lactational mastitis], worsening'
    - breastfeeding, [R breast erythema], [fluctuant mass], temp
    - day 9 post LSCS, [purulent wound], obs stable
    - '[episiotomy dehiscence], [increasing pain], offensive discharge'
    - '[puerperal mastitis]'
    - '[breast cellulitis]'
    - '[breast pain], [fever]'
    - '[postpartum endometritis], stable'
    - '[infected episiotomy]'
    - '[cesarean wound dehiscence], superficial'
    - '[subareolar abscess]'
    - '[postpartum wound infection]'
    - lactating, [breast induration], [myalgia], [pyrexia]
    - '[infected galactocele], for aspiration'
    - '[mastitis] unresponsive to dicloxacillin'
    - '[malodorous lochia], [uterine tenderness], normotensive'
    - '[Pfannenstiel SSI], [seropurulent discharge]'
    - '[perineal tear breakdown], [sloughy], tender'
    - '[purulent nipple discharge], [axillary lymphadenopathy]'
    - postnatal [breast collection], needs US drainage
    - postpartum [breast infection], [chills]
    - lactating, [hot tender breast], [fever] despite oral abx
  extras: [body aches, chills, tiredness, headache, poor appetite]

- name: ordinary recovery after birth
  level: ROUTINE
  system: pregnancy
  ages: [18, 44]
  sex: female
  onset: days
  pain: [0, 3]
  lay:
    - he has [sore nipples] from breastfeeding but no redness or fever
    - I would like [help with latching] as feeds are a bit pinchy
    - his [breasts feel full] and ease after he pumps
    - my [hair is falling out] in handfuls since the birth and I am horrified
    - he still has a [light brown loss] after delivery and it is tailing off
    - my [stitches itch] as they heal and look clean
    - he is worried about [low milk supply] and feels well himself
    - my caesarean [scar feels numb] but is dry and closed
    - he wants his [postnatal check] and has no complaints
    - I get [mild afterpains] while nursing and the bleeding is light
    - he has a [small blocked duct] that softens with massage, no temperature
    - I have a [tummy muscle gap] since having the baby and want exercises
    - he [leaks milk] through his shirts and wants tips
    - I have [small piles] since pushing the baby out
    - his [nipples are chapped] from the pump and lanolin helps
    - I am booking my [six week checkup] after having the baby
    - he wants to know [when to exercise] again after his section
    - my [milk came in] and I feel like two boulders, but no fever
    - he has a [tiny milk blister] on one nipple and feels fine
    - I would like [advice on weaning] off the breast
    - his [dissolvable stitches] are poking out and the tear has healed nicely
    - I [dribble wee] when I sneeze since childbirth
    - he is [a little tired] from night feeds but cheerful
    - my [period has not returned] while nursing and the test is negative
    - he is asking which [painkillers suit breastfeeding]
    - I have a [saggy belly] after pregnancy and could weep
    - his [pinkish spotting] after the birth now only needs a panty liner
    - my [incision tingles] a bit months after the cesarean and looks neat
    - he wants a [breast pump prescription] for going back to work
    - I am [slightly tender] underneath after delivery, better every day
    - he has [too much milk] and it sprays during feeds
    - my [wrists ache] from holding the newborn to nurse
    - he is [mildly constipated] since delivering and wants a stool softener
    - I wonder when [sex is safe] after childbirth, everything has healed
    - I gave birth three weeks ago and my [stitches itch] a little as they heal, no smell or fever and I'm out walking with the pram
    - my [hair is shedding] in the shower four months after delivery and I'm scared I'll go bald, otherwise I feel really well
    - he delivered last month and wants to know about [increasing milk supply], he is eating well and baby is gaining weight
    - I'd like to book my [six week check] and ask when I can go back to spin class, everything has settled nicely
    - he's dead on his feet from [night feeds] but in good spirits, and wonders how to stop [leaking milk] through his tops
    - no heavy bleeding or clots, just a [light brownish discharge] that's tailing off a month after the birth, is that what you'd expect
    - after baby I [lose few drops urine] when I sneeze, there is no pain and I want to learn the exercises
    - my caesarean was an emergency back in the spring, it's all healed now but the [scar feels numb] and I wondered about massage
    - he has [cracked nipples] and would like a cream
    - I am a little [engorged] since cutting down feeds but otherwise fine
  brief:
    - I have [sore nipples] from breastfeeding
    - he needs [breastfeeding help]
    - '[cracked nipples]'
    - I need my [postnatal check]
    - he is [leaking breast milk]
    - '[help with latching]'
    - my [milk supply] seems low
    - he has [stretch marks] since the birth
  clinical:
    - '[sore nipples]'
    - '[postnatal check]'
    - '[lactation advice]'
    - '[breast engorgement], afebrile'
    - '[postpartum hair loss]'
    - '[C-section wound check], clean, dry, intact'
    - '[light lochia], decreasing, no clots, well'
    - '[plugged duct], no erythema, no systemic sx'
    - '[postpartum visit]'
    - '[cracked nipples], uninfected'
    - '[nipple bleb]'
    - '[low milk supply]'
    - '[postpartum hemorrhoids], mild'
    - '[latch assessment]'
    - '[perineal check], healing well'
    - '[lochia alba], scant, odourless'
    - cesarean [staple removal], edges approximated
    - '[hyperlactation], requests feeding consultant'
    - postnatal [pelvic floor physio] referral
    - '[mild involution cramps], fundus firm'
    - '[telogen effluvium] after delivery, otherwise well'
    - '[lactation suppression advice], breasts soft'
    - '[breastfeeding difficulty]'
    - 6 wk [postpartum visit], perineum healed, mood good
  extras: [tiredness, leaking milk, broken sleep, mild backache, thirst]

- name: early labour at term
  level: URGENT
  system: pregnancy
  ages: [17, 43]
  sex: female
  onset: hours
  pain: [2, 6]
  lay:
    - he is full term with [contractions] every ten minutes and can talk through them
    - my [waters broke] at thirty nine weeks, clear, and the baby is kicking
    - he thinks [labour is starting], on his due date, with no need to push
    - I am forty weeks and [trickling clear fluid] but have no pains yet
    - he is overdue and has had [a show] and [irregular tightenings]
    - this is my first, I am at term and the [pains] are eight minutes apart
    - he is thirty eight weeks with [cramps] that come and go and normal movements
    - I am due tomorrow and my [underwear keeps getting wet] with something watery
    - his [mucus plug] came away at term and he has [mild contractions]
    - I am in [early labor] at nine months and coping with a warm bath
    - he is past his due date with [waves of backache] every quarter of an hour
    - my [bump tightens] regularly now at term, no bleeding and lots of wriggling
    - he is due this week and his [water just broke], straw coloured, baby active
    - I am full term and timing [surges] twelve minutes apart
    - he is nine months pregnant and has [gone into labor], still walking and chatting
    - I felt a [pop] and a [clear gush] on my due date, no pains
    - he is forty one weeks with [period like pains] getting more regular
    - since my membrane sweep at term I have [steady cramping] every ten minutes
    - he had a [jelly like pink blob] and [twinges] at thirty nine weeks
    - I am at term and these feel [stronger than Braxton Hicks], though well spaced
    - his midwife says he is [two centimetres dilated] at full term
    - my [belly goes hard] for thirty seconds at a time and I am due today
    - he woke in a [damp bed] at forty weeks and it is not urine
    - I think [the baby is coming], right on time, but [contractions] are far apart
    - he is overdue and using a TENS machine for [niggles] that keep building
    - my [bag of waters] is [seeping] at thirty eight weeks, plenty of kicks
    - he is bouncing on his birth ball through [early pains], full term
    - I am a week late with [squeezing] from back to front every nine minutes
    - he is at term with [slow labour] all night and wants pain relief
    - I am due any day and [leaking amniotic fluid], colourless, baby moving normally
    - he was booked for induction at term but [started contracting] mildly by himself
    - my [labor pains] have just begun at term and I can rest between them
    - he is full term and wants his [cervix checked] after hours of [tightening]
    - I have reached forty weeks with [rhythmic pelvic cramps] and no urge to bear down
    - I'm due on Thursday and have had [regular tightenings] every eight minutes since tea, I can still potter about and baby's wriggling away
    - he's forty weeks and felt a [pop and a trickle] of clear water getting out of the car, no bleeding or urge to push
    - my nine months are complete and [mild pains have started] every ten to twelve minutes, baby movements are good, first delivery
    - he lost his [mucus plug] this morning two days past his due date, and the [cramps come in waves] now, he's chatting between each one
    - think it's go time, I'm thirty nine weeks with [back labor] every seven minutes or so, still able to pack my bag, lots of kicks
    - I am in last week of pregnancy and my [belly goes hard] and soft each quarter hour, not very strong, no blood, baby moves
    - his [waters have gone] at full term, pale straw colour, and he's bouncing on the birth ball with only [gentle twinges] and an active baby
    - I woke on my due date to a [soaked bed] and [period type aches] that are getting more regular, fluid is clear and the baby's busy
    - he is forty weeks and his [water has broken], clear, with no contractions
    - I am full term and having [gentle labour pains] that are still far apart
  brief:
    - I'm full term, [waters broke]
    - he is in [early labour]
    - '[early labour] at full term'
    - I'm due, [mild contractions] starting
    - his [waters broke], baby due today
    - full term, [contractions] far apart
    - he is overdue, [contractions just started]
    - my [labour is just starting], full term
  clinical:
    - '[early labour], term'
    - '[latent labor]'
    - term [SROM], clear
    - 39 wks, [irregular contractions]
    - '[labor check], term'
    - G1P0 40/40, [ctx q10 min], membranes intact, good FM
    - 38 wks, [leaking clear fluid], no bleeding, FHR normal
    - 41 wks, [show] and [mild tightenings], no urge to push
    - '[onset of labour], term'
    - term [uterine contractions]
    - '[term PROM]'
    - r/o [labor], 39w
    - '[prodromal labor], term'
    - '[ruptured membranes], full term'
    - post-dates, [tightenings]
    - '[labour pains], 40 weeks'
    - primip 39+4, [contracting] 1:10, coping
    - term, [cervix 2 cm], cephalic, comfortable
    - 38w5d, [LOF], nitrazine positive, reactive NST
    - '[clear liquor draining], term, CTG normal'
    - nullipara at EDD, [mild UCs]
    - term, [mucus plug passed], [cramping]
    - '[latent first stage], 40+2, wants analgesia'
    - '[prelabour membrane rupture], 39 weeks, afebrile'
    - term, ?[ruptured membranes]
    - primip at term, [contracting] 1 in 10, comfortable
  extras: [backache, loose stools, pelvic pressure, nerves, tiredness]

- name: paperwork and bookings in a normal pregnancy
  level: ROUTINE
  system: pregnancy
  ages: [18, 44]
  sex: female
  onset: none
  lay:
    - I need my [maternity certificate] for work
    - he wants to rebook his [routine anomaly scan]
    - how do I sign up for [antenatal classes]
    - he needs a [pregnancy flying letter], all is well
    - I'd like to go over my [birth plan]
    - he is moving and must [transfer maternity care]
    - my [pregnancy glucose test] needs booking
    - he needs the [maternity exemption form] signed
    - I want a letter confirming my [due date]
    - I'm pregnant with no bleeding or pain and the baby is kicking away, HR just wants the [maternity leave form] by next month
    - he is expecting in the spring, everything normal so far, and would like a [tour of the birth centre]
    - I had an emergency caesarean four years ago, this pregnancy is going smoothly, and I'd like to discuss [delivery options] sometime
    - he left his [maternity notes] on the bus and needs a new set before the next midwife visit, he feels great
    - I am going to my mother's place for delivery in three months and need [copies of scan reports], baby is moving nicely
    - he has no headache, swelling or leaking, he only wants to move his [midwife appointment] because it clashes with work
    - my sister had pre-eclampsia years ago but all my checks are perfect, I just need a [proof of pregnancy] for my benefits
    - he is halfway through an easy pregnancy and asks when to book the [whooping cough jab] the midwife mentioned
    - my boss wants a note for the [pregnancy risk assessment] saying I'm fine to carry on at my desk, which I am
    - he needs a [maternity form] signed, pregnancy going well
    - my pregnancy is going normally and I would like to book my next [routine antenatal visit] and collect a form for work
  brief:
    - I need a [maternity certificate]
    - he wants a [midwife appointment]
    - '[routine pregnancy scan]'
    - I want [antenatal classes]
    - he needs [maternity leave forms]
    - '[birth plan] question'
    - can I rebook my [baby scan]
    - he needs a [proof of pregnancy] letter
  clinical: ['[MATB1 request], uncomplicated pregnancy', '[antenatal care transfer], no concerns', '[birth plan discussion], FM normal, no PVB', '[routine OGTT booking], well', '[maternity paperwork]', '[antenatal scheduling], low risk, asymptomatic']
