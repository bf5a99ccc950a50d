- name: possible cardiac chest pain
  level: EMERGENCY
  system: heart
  ages: [35, 92]
  onset: hours
  pain: [2, 8]
  lay:
    - he has [chest pain] that came on while he was sitting still
    - probably just indigestion but there is a [tightness across my chest] and my [jaw aches]
    - he keeps rubbing his breastbone and says there is a [pressure] that won't shift
    - I get a [heavy chest] after a few steps and now even when lying down
    - his [angina] is not easing after three puffs of the spray
    - sorry to be a bother, my [chest hurts] a bit and my [left arm feels heavy]
    - he had stents put in and the same [chest discomfort] is back
    - woke up with a [dull ache mid chest] that spreads into my neck
    - he says it's nothing but he had [pains in his chest] shoveling snow and went pale
    - there's a [band around my chest] that keeps coming back stronger
    - he took two nitro pills and the [pain over his heart] is still there
    - my [chest is burning], antacids do nothing and I've broken out in a [cold sweat]
    - he stopped halfway up the stairs with a [tight chest] and it hasn't let up
    - I have a [squeezing chest pain] on the left that comes even at rest
  clinical:
    - "[chest pain]"
    - "[CP]"
    - "[chest pressure]"
    - "[unstable angina], r/o ACS"
    - "[L sided chest discomfort]"
    - "[substernal CP] at rest, hx CAD s/p CABG"
    - "[anterior chest pain] on exertion, unrelieved by GTN"
    - c/o [chest tightness] and [jaw pain], DM, HTN, smoker
    - "[chest heaviness], cardiac hx"
    - intermittent [central chest pain], prior MI, ASA given
  extras: [nausea, clamminess, tiredness, burping, shoulder ache]

- name: heart attack
  level: EMERGENCY
  system: heart
  ages: [38, 92]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he has a [crushing pain] in his chest and is [pouring with sweat]
    - feels like someone [sitting on my chest] and it [runs down my arm]
    - he is [clutching his chest] and has gone a horrible [grey colour]
    - I think I'm having a [heart attack], it's just like the last one
    - he suddenly got [terrible chest pain] and threw up, his shirt is soaked
    - my [chest is being squeezed] in a vise and I feel like I'm going to die
    - he's [cold and clammy] with [pain behind the breastbone] going up to his teeth
    - there's a [ton of weight] on my chest and both arms are aching
    - he is diabetic and suddenly [ashen], [drenched] and sick with an [aching jaw]
    - really [bad chest pain] into my left shoulder and I [can't stop sweating]
    - he dropped the lawnmower and [grabbed his chest], it looks like a [coronary]
    - I'm sitting quietly but the [gripping in my chest] is building and I'm [dripping wet]
    - he is [sweaty] and pale with [heavy chest pain] spreading to the arm
    - a [crushing feeling] hit the center of my chest and my [jaw is throbbing]
  clinical:
    - "[STEMI]"
    - "[acute MI]"
    - "[crushing CP], [diaphoresis]"
    - "[ST elevation] on ECG"
    - "[NSTEMI], ongoing pain"
    - "[retrosternal pain] radiating to L arm, pale, [diaphoretic]"
    - EMS 12 lead shows [inferior infarct], cath lab activated
    - sudden [severe chest pain] w/ N/V, new [LBBB]
    - suspected [myocardial infarction]
    - "[CP] rad to jaw, [clammy], no relief with NTG"
  extras: [nausea, cold sweat, sense of doom, vomiting, lightheadedness]

- name: cardiac arrest
  level: EMERGENCY
  system: heart
  ages: [16, 95]
  onset: minutes
  vitals: [hypotension, severe_hypoxia, slow_breathing]
  responsiveness: unresponsive
  lay:
    - he [collapsed] and he is [not breathing]
    - he has [no pulse] and we are doing [CPR]
    - he [dropped to the floor] and is making odd [gasping noises]
    - I found him [lifeless] in his chair with [blue lips]
    - his [heart has stopped], someone is pumping his chest
    - he [keeled over] at the gym and they [shocked him] with the defibrillator
    - I [can't find a heartbeat] and his chest isn't moving
    - he just [stopped breathing] in the middle of dinner
    - please hurry I think [he's dying], he has gone [purple and still]
    - he went down on the pitch and is getting [chest compressions]
    - they [brought him back] with mouth to mouth but he [hasn't woken]
    - he [slumped over] the wheel and [looks dead]
    - he fell over, [turned blue] and I [can't feel a pulse]
    - he [isn't breathing] and a passer-by has started [resuscitation]
  clinical:
    - "[cardiac arrest]"
    - "[CPR in progress]"
    - "[pulseless], [apneic]"
    - "[OHCA]"
    - "[post arrest], [ROSC]"
    - witnessed [VF arrest], shocked x3, epi given
    - found down, [asystole] on monitor, compressions ongoing
    - "[PEA], [agonal respirations], bagged by EMS"
    - "[cardiorespiratory arrest]"
    - "[collapse], [absent pulse], bystander CPR, AED used"
  extras: [grey skin, blue lips, limp body, wide pupils, incontinence]

- name: dangerous fast heart rhythm
  level: EMERGENCY
  system: heart
  ages: [18, 92]
  onset: minutes
  vitals: [severe_tachycardia, hypotension]
  lay:
    - my [heart is racing] so fast I can't count it and I [keep nearly fainting]
    - he says his [heart is galloping] and he's gone [white and sweaty]
    - my watch says my [pulse is 180] and I'm only sitting down
    - his implanted [defibrillator fired] twice and he feels dreadful
    - I have [palpitations] that won't stop along with a [tight chest]
    - he is in [fast AF] again and is [out of breath] just talking
    - my [heart is hammering] all over the place and my [vision keeps greying]
    - he can't stand up because his [heartbeat is so rapid] and he's [woozy]
    - the [ICD in my chest] just [shocked me] and it's speeding up again
    - his [pulse is flying], you can see it in his neck, and he's [clammy]
    - my [SVT] has kicked off and bearing down isn't breaking it
    - he's quite calm but his [heart rate is 170] and it will not come down
    - my [heart won't slow down] and I'm [breathless] and about to pass out
    - he has a wild [racing heartbeat] and [almost blacked out]
  clinical:
    - "[SVT]"
    - "[AF with RVR]"
    - "[VT]"
    - "[AICD firing]"
    - "[rapid afib], [dyspnea]"
    - "[palpitations] with [presyncope], HR 170s, diaphoretic"
    - "[wide complex tachycardia] on monitor, pads placed"
    - "[atrial flutter] 2 to 1, [chest tightness], hypotensive"
    - symptomatic [tachyarrhythmia]
    - sustained [tachycardia] 190, [near syncope], vagal maneuvers failed
  extras: [sweating, dizziness, weak legs, anxiety, pallor]

- name: dangerous slow heart rhythm
  level: EMERGENCY
  system: heart
  ages: [55, 96]
  onset: hours
  vitals: [bradycardia, hypotension]
  lay:
    - his [pulse is only 32] and he [keeps going faint]
    - my [heartbeat is really slow] and everything [goes dark] when I sit up
    - he has a [pacemaker that's failing] and he's grey and [dizzy]
    - I feel long [gaps between heartbeats] and I [nearly pass out] each time
    - he is [too weak to stand] and his [heart is barely ticking]
    - the monitor company rang to say my [heart keeps pausing] for six seconds
    - his doctor found [complete heart block] and called an ambulance
    - my [heart rate has dropped] into the thirties and I'm [lightheaded]
    - he is [drowsy] and cold with a [very slow pulse]
    - since the new beta blocker my [pulse is crawling] and I [collapsed] once
    - he doesn't want a fuss but his [pulse is 35] and he's [short of breath]
    - I think my [pacemaker has stopped], I keep [blacking out]
    - he is clammy and [faint] and his [heart beats very slowly]
    - I count a [slow pulse] of thirty and I'm [too giddy] to get up
  clinical:
    - "[symptomatic bradycardia]"
    - "[complete heart block]"
    - "[pacemaker malfunction], [syncope]"
    - "[CHB], pacing needed"
    - "[sinus pauses], [presyncope]"
    - "[HR 30s], dizzy, pale, atropine given en route"
    - "[3rd degree AV block] on clinic EKG"
    - "[brady] and [hypotensive], on metoprolol and digoxin"
    - "[bradycardia], [near syncope]"
    - "[Mobitz II] with [dizzy spells], rate 34"
  extras: [exhaustion, cold hands, nausea, pallor, blurry vision]

- name: acute heart failure
  level: EMERGENCY
  system: heart
  ages: [52, 96]
  onset: hours
  vitals: [tachypnea, low_oxygen, tachycardia, hypertension]
  lay:
    - he [woke up gasping] and is coughing [pink froth]
    - I [can't breathe lying down] and even upright I'm [fighting for air]
    - he has heart failure and his [chest is bubbling] with every breath
    - it feels like [I'm drowning] from the inside and my legs are huge
    - he ran out of water pills and now he's [breathless at rest]
    - my [lungs are filling up] again and I [can't finish a sentence]
    - he is bolt upright at the open window, [gurgling] and [panting]
    - I've put on ten pounds of fluid and [can't catch my breath] in the chair
    - his weak heart is playing up, he's [struggling to breathe] and his [lips are dusky]
    - I'm propped on four pillows and still [suffocating], with [foamy spit]
    - he has [fluid on the lungs] and is [puffing hard] without moving
    - my ankles ballooned and now I'm [badly short of breath] doing nothing
    - he is swollen to the thighs and [gasping] with a [wet rattly chest]
    - my heart failure has flared and I [can't get air] even sitting up
  clinical:
    - "[pulmonary edema]"
    - "[CHF exacerbation], [SOB]"
    - "[acute LVF]"
    - "[ADHF], [hypoxia]"
    - "[orthopnea], [resp distress]"
    - "[dyspnea at rest], [bilat crackles], JVD, missed Lasix"
    - "[flash pulmonary oedema], on CPAP by EMS"
    - missed dialysis x2, [fluid overload], [SOB]
    - "[decompensated CCF], [breathless]"
    - HFrEF, [severe dyspnea], [frothy sputum], cannot lie flat
  extras: [swollen ankles, sweating, wet cough, weight gain, exhaustion]

- name: aortic dissection
  level: EMERGENCY
  system: heart
  ages: [42, 88]
  onset: minutes
  pain: [8, 10]
  vitals: [severe_hypertension, tachycardia]
  lay:
    - he felt something [tear in his chest] and it [shoots to his back]
    - a sudden [ripping pain] between my shoulder blades, the worst I've ever had
    - he screamed with [chest and back pain] and now one [arm is cold]
    - it's like a [knife through my chest] and out the other side, all in an instant
    - he has a known [aneurysm] in his chest and sudden [agonising pain] there
    - the [tearing pain] started under my breastbone and is travelling down my spine
    - he has Marfan's and was hit by [explosive chest pain] lifting a box
    - something [split inside my chest] and my [leg went numb]
    - he is writhing with [sudden upper back pain], [grey and sweating]
    - my aorta is enlarged and I've just had a [searing chest pain] from nowhere
    - he says he's being [torn apart] from chest to belly and [nearly fainted]
    - I got an instant [unbearable pain] from my sternum to my back
    - he doubled over with a [ripping chest pain] that goes right through him
    - out of the blue a [tearing] in my upper back and chest, I'm [drenched in sweat]
  clinical:
    - "[aortic dissection]"
    - "[tearing chest pain]"
    - "[type A dissection]"
    - r/o [acute aortic syndrome]
    - "[ripping interscapular pain]"
    - abrupt [CP radiating to back], [unequal arm BPs]
    - known thoracic aneurysm, [sudden severe pain], diaphoretic
    - "[thoracic pain] maximal at onset, [absent radial pulse]"
    - suspected [dissection], [CP]
    - sudden [tearing back pain], [pulse deficit], uncontrolled HTN
  extras: [sweating, nausea, restlessness, faintness, pallor]

- name: hypertensive crisis
  level: EMERGENCY
  system: heart
  ages: [35, 90]
  onset: hours
  pain: [5, 9]
  vitals: [severe_hypertension]
  lay:
    - his [blood pressure is 230] and he's [muddled] and vomiting
    - my [pressure is sky high] with a [splitting headache] and [blurred vision]
    - he stopped his pills, his [BP is enormous] and his [chest hurts]
    - the cuff reads [220 over 130] and I [can't see properly]
    - he has [very high blood pressure] and is becoming [drowsy]
    - my [blood pressure shot up] and now I'm [short of breath] with a [tight chest]
    - his [readings are over 200] and his [words are jumbled]
    - I've a [pounding head], [dark patches] in my sight and the top number is 240
    - he is [throwing up] with a [violent headache] and [soaring blood pressure]
    - my [hypertension] is out of control and I [can't think straight] or walk straight
    - the pharmacist found his [pressure dangerously high] and he's [seeing double]
    - my [BP hit 225] and there's a [weight on my chest]
    - he is [confused] with a bad head and his [blood pressure is huge]
    - I have [extremely high blood pressure], a [terrible headache] and my [sight is fading]
  clinical:
    - "[hypertensive crisis]"
    - "[malignant hypertension]"
    - "[severe HTN], [AMS]"
    - "[hypertensive encephalopathy]"
    - "[HTN], [chest pain]"
    - "[BP 235/128] with [severe HA] and [visual changes]"
    - "[SBP over 220], [papilloedema], sent by optometrist"
    - off antihypertensives, [markedly elevated BP], [dyspnea], vomiting
    - "[accelerated HTN], [confusion]"
    - "[BP 240/130], [blurred vision], [headache], new renal impairment"
  extras: [nausea, flushed face, nosebleed, restlessness, ringing ears]

- name: high-risk blackout
  level: EMERGENCY
  system: heart
  ages: [30, 95]
  onset: minutes
  vitals: [hypotension, bradycardia]
  lay:
    - he [blacked out] with no warning while sitting at the table
    - I [passed out] in the middle of a run and woke on the pavement
    - he has a bad heart valve and just [fainted] on the stairs
    - my [heart fluttered] and the next thing I [woke on the floor]
    - he has [collapsed three times] and goes out again whenever he sits up
    - I [lost consciousness] at the wheel, I feel okay now though
    - he [went out cold] for two minutes and is still [grey and clammy]
    - I had a [twinge in my chest] and then [fainted] clean away
    - he [dropped like a stone] mid sentence and has a history of heart attacks
    - I [keep blacking out] lying in bed, and sudden death runs in the family
    - he [fell out] at church without any warning and he has a pacemaker
    - I got [short of breath] and then [flaked out] on the kitchen tiles
    - he [passed out] while exercising and can't remember going down
    - I have heart disease and [blacked out] twice without feeling it coming
  clinical:
    - "[syncope], cardiac hx"
    - "[exertional syncope]"
    - "[recurrent syncope], [hypotension]"
    - "[collapse] with [LOC]"
    - "[syncope], [abnormal ECG]"
    - "[syncopal episode] while seated, no prodrome, known AS"
    - "[TLOC] preceded by [palpitations], FHx sudden death"
    - "[unheralded blackout] x2, long QT on EKG"
    - "[syncope] with [CP]"
    - sudden [loss of consciousness] at rest, hx cardiomyopathy
  extras: [pallor, sweating, grazed chin, nausea, shakiness]

- name: palpitations
  level: URGENT
  system: heart
  ages: [18, 80]
  onset: hours
  vitals: [tachycardia]
  lay:
    - my [heart keeps fluttering] on and off today but I have no pain and I'm not faint
    - he had a run of [fast heartbeats] for twenty minutes and it has settled now
    - my watch flagged an [irregular rhythm] for the first time, otherwise I feel alright
    - he can feel his [heart thumping] unevenly, though he's walking about and breathing normally
    - I've had repeated bouts of [palpitations] since starting thyroid tablets
    - his [pulse feels uneven] and about a hundred, no chest pain or dizziness
    - I think I've slipped [back into afib], it isn't fast and I'm comfortable
    - he drank four energy drinks and his [heart is pounding], nothing else wrong
    - there's a [flip-flopping] in my chest every few minutes that is new for me
    - he keeps getting spells where his [heart speeds up] then goes back to normal
    - my [heartbeat is jumpy] after a heavy weekend and it hasn't calmed down
    - the nurse noticed he has a [new irregular pulse] and wants a tracing today
    - I keep having [palpitations] lasting several minutes but no breathlessness or blackouts
    - he says his [heart flutters] again and again today, his colour is good
  clinical:
    - "[palpitations]"
    - "[irregular heartbeat], stable"
    - "[new AF], rate controlled"
    - "[palps], now resolved"
    - "[frequent PVCs]"
    - intermittent [heart racing], denies CP, SOB or syncope
    - "[paroxysmal afib], HR 90s, comfortable, needs ECG"
    - episode of [tachycardia] self terminated, NSR now
    - "[fluttering sensation], no CP"
    - recurrent [palpitations] today, well perfused, no dizziness
  extras: [jitteriness, tiredness, poor sleep, worry, mild tremor]

- name: simple faint
  level: URGENT
  system: heart
  ages: [12, 45]
  onset: hours
  lay:
    - he [fainted] after standing in a hot queue and came round in seconds
    - I went hot and queasy at the sight of blood and [passed out briefly], fine now
    - he skipped breakfast and [keeled over] in assembly but is chatting normally again
    - I [fainted] during a blood test and still feel a bit [washed out]
    - he stood up from a hot bath, felt it coming and had a [quick faint]
    - my ears rang on the packed train and I [swooned], back to myself now
    - he [went down briefly] after his injection, didn't hit anything and is alert
    - I [nearly fainted] at a stuffy concert and had to lie on the floor
    - he got tunnel vision getting a tattoo and was [out for seconds], fully recovered
    - I had a [fainting spell] after fasting all day, no heart trouble and no injuries
    - he [crumpled] on parade in the sun and perked up with his legs raised
    - I felt sick, saw stars and [passed out] for a moment after giving blood
    - he [fainted] in a warm crowded room and is now sitting up drinking water
    - I had a [short faint] from standing too long and recovered straight away
  clinical:
    - "[vasovagal episode]"
    - "[simple faint], recovered"
    - "[near syncope], resolved"
    - "[presyncope] on standing"
    - "[situational syncope]"
    - "[fainted] post venipuncture, clear prodrome, now A&Ox4"
    - "[brief syncope] after prolonged standing, no injury, no PMH"
    - "[orthostatic faint], poor intake, back to baseline"
    - "[vasovagal syncope], alert"
    - witnessed [faint] in heat, rapid recovery, no CP
  extras: [queasiness, tiredness, yawning, feeling warm, shaky legs]

- name: very high blood pressure reading
  level: URGENT
  system: heart
  ages: [35, 88]
  onset: hours
  vitals: [hypertension]
  lay:
    - my [blood pressure is 190] on three tries, with just a [slight headache]
    - he was sent from the dentist because his [pressure was very high], he feels alright
    - I took an extra tablet but my [BP won't come down] from 185 over 110
    - his [readings keep climbing] past 180 although he has no chest pain or weakness
    - the drugstore machine said [195 over 105] and I feel a little [flushed]
    - he's been off his pills a week and his [blood pressure has soared]
    - my [hypertension is much worse] today and my head feels full, eyesight is normal
    - he has a [dull head] and a [top number of 188], talking and walking fine
    - the clinic wants me seen today for [really high blood pressure]
    - his home cuff shows [very high pressure] despite all three medicines
    - my [blood pressure spiked] to 192 and I'm a bit [muzzy], nothing else
    - he failed a work physical with a [BP of 198] and was told to come straight over
    - I keep getting [very high readings] near 190 but can see and breathe fine
    - his [blood pressure is 186] over 112 and he has a [mild headache]
  clinical:
    - "[hypertension], SBP 190s"
    - "[uncontrolled HTN]"
    - "[markedly elevated BP], asymptomatic"
    - "[high BP], [mild HA]"
    - "[HTN], sent by PCP"
    - "[BP 192/108] at home, no CP, neuro intact"
    - "[raised BP] over 180 despite meds, vision normal"
    - non-adherent to amlodipine, [SBP 188], no end organ sx
    - "[poorly controlled hypertension]"
    - "[BP 195/110] at pre-op, denies CP or SOB"
  extras: [flushing, worry, heavy head, tiredness, poor sleep]

- name: worsening fluid retention
  level: URGENT
  system: heart
  ages: [55, 95]
  onset: days
  lay:
    - both his [legs have swollen] up to the knees but his breathing is as usual
    - I've [gained six pounds] this week and my [ankles are ballooning], no breathlessness
    - he has heart failure and his [feet are so puffy] his shoes won't go on
    - my [water pills aren't working] and my [shins dent] when I press them
    - his [legs are weeping fluid] and getting bigger, he still lies flat to sleep
    - the heart nurse sent me in because I'm [holding more water] than before
    - he is [retaining fluid] and the [swelling has reached] his thighs
    - my [calves are both tight] and shiny and the scales go up every morning
    - he missed several doses of furosemide and is [swelling up], comfortable in his chair
    - I have new [swelling in both legs] that is creeping higher each day
    - his [dropsy] is back with [heavy bloated legs], no chest pain
    - my [edema is much worse] and I'm peeing less since they cut my diuretic
    - he has a weak heart and his [ankles keep swelling] more, breathing is okay
    - I'm [filling with fluid] in both legs and my [weight has jumped]
  clinical:
    - "[bilateral leg swelling]"
    - "[worsening pedal edema]"
    - "[BLE edema]"
    - "[fluid retention], CHF hx"
    - "[pitting oedema] to knees"
    - CHF, [weight gain] 3 kg, no SOB at rest
    - increasing [lower extremity swelling] despite diuretics, lungs clear
    - HF clinic referral, [peripheral oedema], sats at baseline
    - "[increased leg edema]"
    - "[swollen legs] bilat, missed furosemide, denies dyspnea"
  extras: [heavy legs, tiredness, tight shoes, poor appetite, bloating]

- name: chest wall strain
  level: ROUTINE
  system: bones
  ages: [13, 38]
  onset: days
  pain: [1, 4]
  lay:
    - my [pecs are sore] after bench pressing, only when I lift my arms
    - he [pulled a muscle] by his ribs moving boxes and it twinges if he twists
    - there's one [tender spot] beside my breastbone when I poke it, I can run fine
    - he did a hundred push-ups and his [chest muscles ache], breathing is normal
    - my known [costochondritis] is niggling again and ibuprofen takes it away
    - his [ribs are achy] from rowing practice, no trouble otherwise
    - my chest is killing me from the gym, just [stiff muscles] when I stretch
    - he [tweaked his side] swinging a golf club and it's [sore to touch]
    - I get a [little twinge] in a rib when I roll over since painting the ceiling
    - he has a [sore patch] where his backpack strap rubs across his chest
    - I [strained my chest wall] climbing and it's already getting better
    - he has [muscle soreness] across the front after swimming and none when he keeps still
    - my [chest muscle is tender] from lifting weights and only hurts when pressed
    - he has a [mild rib ache] on reaching up after a day of digging
  clinical:
    - "[chest wall strain]"
    - "[costochondritis], known"
    - "[pectoral strain]"
    - "[intercostal muscle pull]"
    - "[MSK rib soreness]"
    - "[chest wall tenderness] post workout, fully reproducible, no SOB"
    - "[sore pecs] after lifting, movement only, no risk factors"
    - mild [costal margin ache] on twisting, eased by NSAIDs
    - "[muscular chest wall soreness]"
    - "[pec tenderness] after gym, pain free at rest, well"
  extras: [stiff shoulders, sore arms, tight back, mild stiffness, tiredness]

- name: mildly raised blood pressure
  level: ROUTINE
  system: heart
  ages: [30, 85]
  onset: weeks
  lay:
    - my [pressure is slightly up] at around 145 and I feel perfectly well
    - he would like his [blood pressure checked] as it's been a year
    - the gym said my [reading was borderline] and to mention it sometime
    - his home numbers are [a little high] in the mornings, no symptoms at all
    - I'm terrified I'll have a stroke one day because my [BP was 142], I feel normal
    - he needs a [review of his tablets] for blood pressure, all going fine
    - I bought a cuff and want to know if [138 over 88] is okay
    - he gets [white coat readings] at the clinic but they're normal at home
    - I'd like advice on salt and exercise for my [mild hypertension]
    - his [pressure has crept up] a few points since he put on weight
    - my insurance form needs a [blood pressure measurement], nothing is wrong
    - he has a [tickly cough] from his pressure pills and wants to swap them
    - I had a [slightly raised reading] at the pharmacy and have no complaints
    - he feels great but his [blood pressure runs] a touch above target
  clinical:
    - "[BP measurement] only"
    - "[borderline BP]"
    - "[HTN follow-up], well"
    - "[mildly elevated BP]"
    - "[BP med review]"
    - home readings [140s/90], asymptomatic, wants advice
    - "[stage 1 HTN] on screening, no complaints"
    - requests [ambulatory BP monitor], feels well, no sx
    - "[blood pressure recheck]"
    - "[slightly raised BP] at work screen, denies symptoms"
  extras: [mild worry, work stress, weight gain, snoring, poor diet]

- name: occasional skipped beats
  level: ROUTINE
  system: heart
  ages: [18, 60]
  onset: weeks
  lay:
    - my heart [skips a beat] once in a while after coffee and I feel fine
    - he notices an [odd thud] in bed about once a week, nothing else
    - I get a [single extra beat] now and then, tests last year were normal
    - he has harmless [ectopic beats] and wants to ask about cutting out caffeine
    - it's like my heart stops dead, just [one missed beat] a month, and I run marathons
    - he can [hear his pulse] on the pillow at night and wonders if that's normal
    - I have a [split-second flutter] before presentations and it goes right away
    - his fitness tracker shows a [resting pulse of 55], he's very fit and feels great
    - for years I've had a [rare little blip] in my heartbeat with no dizziness
    - he feels the [occasional skipped beat] when tired and it vanishes with exercise
    - I'm [aware of my heartbeat] after a big meal sometimes, slow and steady
    - he had a [momentary flip] in his heartbeat last month and none since
    - every few weeks I notice [one skipped beat], never any pain or faintness
    - he gets an [occasional extra thump] after cola and is otherwise healthy
  clinical:
    - "[occasional ectopics]"
    - "[benign PVCs], known"
    - "[rare skipped beat]"
    - "[Holter results], well"
    - "[isolated PACs], asymptomatic"
    - infrequent [missed beats] with caffeine, none today
    - longstanding [extrasystoles], normal echo, seeks reassurance
    - "[innocent murmur] noted at physical, no symptoms"
    - "[benign ectopy] review"
    - "[occasional skipped beats] for months, good exercise tolerance"
  extras: [mild worry, poor sleep, exam stress, caffeine jitters, tiredness]

- name: stable heart condition review
  level: ROUTINE
  system: heart
  ages: [45, 90]
  onset: none
  lay:
    - he had a heart attack five years ago and is due his [yearly check-up], feeling well
    - I need a [refill of my statin] before I go on vacation
    - he is here for his scheduled [pacemaker check] and has no complaints
    - my [cholesterol] is a bit high and I want to talk about diet
    - he needs a [new angina spray] because the unused one has expired
    - I've recovered nicely from my bypass and want a [letter for driving]
    - he wants to know about joining [cardiac rehab], no pain since his stent
    - heart attacks run in my family so I'd like a [screening test], I have no symptoms
    - his heart failure is steady and he just needs his [repeat prescription]
    - I need an [ECG for a job] medical and nothing is bothering me
    - he has a [sticker rash] from the heart monitor and needs different pads
    - I'd like to go over my [normal echo results] with somebody
    - he feels fine and needs his [heart tablets renewed] for next month
    - I've had no chest pain for years and came for my [annual heart review]
  clinical:
    - "[cardiac med refill]"
    - "[pacemaker check], asymptomatic"
    - "[lipid review]"
    - "[pre-op ECG]"
    - "[statin Rx] request"
    - stable CAD, [annual review], no CP or SOB
    - old MI, needs [fit to fly letter], well
    - controlled AF, [bisoprolol renewal], no new sx
    - "[cardiology follow-up], well"
    - s/p stent last year, pain free, [prescription renewal]
  extras: [mild worry, dry skin, stiff knees, weight gain, occasional wind]

- name: low-risk sharp chest pain
  level: URGENT
  system: heart
  ages: [14, 35]
  onset: days
  pain: [3, 6]
  lay:
    - since my cold I have a [sharp catch] in my side when I cough, not breathless
    - he felt a [rib crack] in a coughing fit and it's [very sore], breathing is normal
    - my doctor thinks it's [pleurisy] and wants an x-ray today, my oxygen was fine
    - his known [pericarditis is niggling] again, he's comfortable and had a normal tracing
    - my [costochondritis] is so painful to touch that I can't sleep despite ibuprofen
    - he has a [stabbing spot] on one rib after flu and can point to it, no breathlessness
    - the clinic said my heart tests were normal but this [rib pain] needs a scan today
    - he gets a [jab under the ribs] when he sneezes or twists and tablets aren't enough
    - my [chest wall] is [really tender] after a week of coughing and it's getting worse
    - he is fit and breathing easily but has [sharp side pain] with each cough
    - I had [pleurisy] last winter and the same [scratchy pain] is back with this virus
    - his [breastbone is swollen] at one joint and [hurts to press], no sweating or faintness
    - I have a [sharp rib pain] when I cough that painkillers don't help, breath is fine
    - he has a [painful catch] in his lower ribs after bronchitis and isn't short of breath
  clinical:
    - "[pleurisy], no dyspnea"
    - "[post-tussive rib pain]"
    - "[severe costochondritis]"
    - "[cough fracture] suspected"
    - "[chest wall pain], moderate"
    - "[sharp lateral rib pain] post URI, PERC negative, ECG normal"
    - "[reproducible sternal pain] 6/10, failed NSAIDs, no risk factors"
    - "[mild recurrent pericarditis], no effusion, stable, for bloods"
    - "[viral pleurisy], stable"
    - "[focal rib pain] on coughing, equal air entry, needs CXR"
  extras: [dry cough, runny nose, poor sleep, tiredness, sore throat]
