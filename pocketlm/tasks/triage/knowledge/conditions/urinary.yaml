- name: bladder infection
  level: ROUTINE
  system: urinary
  ages: [16, 75]
  onset: days
  pain: [1, 4]
  lay:
    - it [burns when he pees] but he has no fever or back pain
    - I think I have [cystitis] again, it [stings to wee]
    - he keeps [running to the toilet] for tiny amounts and is otherwise well
    - it is like [peeing razor blades], though I feel fine in between
    - his [urine is cloudy] and [smelly] and he is his usual self
    - I have a [water infection] and would like some antibiotics
    - he has [mild stinging] at the end of passing water
    - I [need to pee constantly] and there is a [slight burn]
    - he did a home dipstick and it suggests a [UTI], no chills or sickness
    - my bladder feels [irritated] and I am [urinating more often]
    - he has [discomfort urinating] and wants a sample tested
    - I get a [bladder infection] every few months and this is the same
    - it [hurts a bit] when he urinates and that is his only complaint
    - I [feel like going] again right after I have peed
    - his [wee is murky] and [pongs] but he is eating and cheerful
    - I have [honeymoon cystitis] after a weekend away
    - he says it [scalds] when he spends a penny, no temperature
    - I am [pissing fire] but have no back pain or chills
    - he has a [urine infection] and cranberry juice has not shifted it
    - my [pee hole tingles] each time I go
    - he is [back and forth] to the bathroom with a [mild burn]
    - I have [slight bladder pressure] and [frequent little wees], otherwise fine
    - he wants nitrofurantoin for his usual [waterworks infection]
    - my [urine smells of ammonia] and it [smarts] coming out
    - he gets a [sudden urge] to pee and it [pinches] at the finish
    - I took Azo for [burning urination] and need a proper prescription
    - his [tinkle stings] but he went to work as normal
    - I am living on the toilet with this [simple UTI]
    - he has a [sore urethra] when passing urine, kidneys feel fine
    - my [pee feels hot] and looks [hazy], no vomiting
    - he is [uncomfortable weeing] after not drinking enough on a trip
    - I have a [twinge] above my pubic bone only while emptying my bladder
    - the pharmacy strip showed [white cells] in his pee and it [prickles]
    - I have a [chill on the bladder] and keep [needing the loo]
    - I've been [nipping to the loo] every half hour since yesterday and it [smarts at the end], but I'm fine otherwise and at work
    - there is [burning while passing urine] since two days after a long bus journey, no fever or vomiting, I am taking coconut water
    - I'm scared because I had a kidney infection years ago, but this is only [mild stinging] and [cloudy pee], no chills or back pain
    - he's got a touch of [waterworks trouble], [going more often] with a slight burn, but he's eating well and out in the garden
    - pretty sure it's another [UTI], I [gotta go constantly] and cranberry juice isn't cutting it, no temperature and I'm not pregnant
    - it's murder queuing for the office toilet with this [frequent urge] and [slight sting], though there's no blood and I feel well in myself
    - his [wee smells strong] and [tingles coming out], it flows normally and he's clear-headed with no fever or side pain
    - I make pipi [many small times] and it [burns a little], for the rest I feel good and went to my class today
    - he has a [burning feeling] when he urinates and is [going often]
    - it [hurts to pee] a little and my [wee smells strong]
  brief:
    - it [burns when I pee]
    - he has a [UTI]
    - '[cystitis] again'
    - I have a [bladder infection]
    - it [stings when he pees]
    - '[burning pee], no fever'
    - I think I have a [UTI]
    - he has a mild [urine infection]
  clinical:
    - '[dysuria]'
    - '[UTI symptoms]'
    - '[urinary frequency]'
    - '[cystitis]'
    - '[painful urination]'
    - '[burning on micturition], afebrile, no flank pain'
    - '[dysuria] and [frequency], no CVAT, well appearing'
    - '[malodorous urine], dip nitrite pos, systemically well'
    - '[uncomplicated UTI]'
    - '[lower urinary tract infection]'
    - '[burning urination]'
    - '[urinary urgency]'
    - '[cloudy urine]'
    - '[acute simple cystitis]'
    - '[bladder infection]'
    - '[urinary symptoms], mild'
    - '[postcoital cystitis], requests Macrobid'
    - '[pyuria], [mild stinging], apyrexial'
    - '[terminal dysuria], no systemic features'
    - leuk esterase positive, [frequency], nontoxic
    - '[mild suprapubic discomfort] on voiding'
    - '[pollakiuria], [urethral burning], MSU sent'
    - '[symptomatic bacteriuria], loins nontender'
    - '[LUTI], for trimethoprim, well'
    - simple [UTI]
    - '[stinging on voiding], [cloudy urine], no fever or vomiting'
  extras: [cloudy urine, strong smelling urine, bladder pressure, frequent peeing, night waking]

- name: kidney stone
  level: URGENT
  system: urinary
  ages: [18, 60]
  onset: hours
  pain: [5, 8]
  lay:
    - he has [waves of pain] from his side down to his groin
    - I think I am passing a [kidney stone] and I feel [sick]
    - he is pacing about with a [sharp flank pain] and has no fever
    - my [side is stabbing] under the back ribs and my [pee is pink]
    - he has had stones before and the same [loin pain] is back
    - I cannot find a comfortable position for this [cramp in my kidney]
    - he has a [gripping pain] in one side of his back and has [vomited]
    - the [pain] shoots from my waist towards my bladder and comes in surges
    - his [renal colic] is not settling with the tablets he was given
    - since my stone was blasted I have [bad side pain] and [grit] in my urine
    - he has a [strong ache] over his left kidney and keeps needing to wee
    - my ureter stent is giving me [bad spasms] in my [flank]
    - he has [bad pain] in his right side that [comes and goes] and reaches his groin
    - I am [passing gravel] and my [back is in spasm]
    - he [cannot keep still] with a [knife in his flank]
    - my [kidney is killing me] in bouts, like labour pains, no temperature
    - his scan showed a [stone stuck] in the tube and the [pain is back]
    - I have a [colicky ache] above my hip and [rusty urine]
    - he is [rocking on all fours] with [one sided kidney pain] and [nausea]
    - it feels like [a screwdriver] twisting below my back ribs and I am [queasy]
    - he has a [six millimetre stone] and Flomax is not easing the [cramps]
    - my [left flank seized] after a hot day and I keep [retching]
    - he has [shooting pains] from his kidney to the tip of his penis
    - I can feel a [stone moving] down and it [really hurts]
    - he woke with [fierce loin ache] and a [tinge of blood] in his wee
    - since lithotripsy the [fragments] are giving me [strong colic]
    - he has [spasms] wrapping from his back round to his lower belly, no chills
    - I am a stone former and this [attack] needs [stronger painkillers]
    - his [side grabs him] every twenty minutes and he [breaks a sweat]
    - my [urine has sand] in it and my [waist is throbbing] on one side
    - he has a [blocked kidney] from a stone with [nagging pain] but no fever
    - I get [piercing jabs] in my love handle area and [need to pee]
    - he has [calcium stones] and is [groaning] with another one
    - a hot bath did nothing for my [deep kidney pain] that [radiates downward]
    - I've been pacing the hallway since four with a [gripping pain] in my [flank] that comes and goes, no fever and I'm still peeing
    - he can't find any comfy position, the [pain shoots] from his [back to his groin] every few minutes and his wee looks pink
    - I had stone two years back and the [same side pain] has started again with [vomiting feeling], urine is passing and no temperature
    - it's like a [hot poker] under my back ribs in [spasms], Advil takes the edge off and my [pee is rusty]
    - he had to pull the van over with [colicky loin pain], it eases right off and then returns, he's not shivery or faint
    - I have [cramps in the kidney] going down to front, they come like waves, and I saw [sand in urine]
    - he worked outside all week hardly drinking and now has [stabbing in one side] in bouts, he keeps needing to pee and threw up once
    - my [left side] keeps [seizing up] for twenty minutes at a stretch and I'm forever going for little wees, between bouts I can sit and talk
    - he has [colicky side pain] and a [tinge of blood] in his urine
    - I have [kidney pain] that comes and goes hard and makes me [retch]
  brief:
    - I'm passing a [kidney stone]
    - he has [kidney stone pain]
    - '[bad kidney pain] in waves'
    - my [kidney stone] really [hurts]
    - he has a [kidney stone], [vomiting]
    - '[sharp side pain] into groin'
    - his [kidney pain] is really bad
    - I have a [painful kidney stone]
  clinical:
    - '[flank pain]'
    - '[renal colic]'
    - '[kidney stone]'
    - '[L loin pain]'
    - ?[ureteric calculus]
    - '[R flank pain] rad to groin, [microhematuria], afebrile'
    - hx nephrolithiasis, [colicky side pain], [N/V]
    - '[loin to groin pain], restless, dip blood pos'
    - '[ureteral colic]'
    - '[urolithiasis]'
    - '[nephrolithiasis], symptomatic'
    - '[ureterolithiasis]'
    - '[renal calculus], painful'
    - '[kidney pain]'
    - '[acute flank pain], unilateral'
    - '[ureteral stone]'
    - '[5 mm UVJ stone], [ongoing pain]'
    - '[VUJ calculus], [mild hydronephrosis], apyrexial'
    - '[steinstrasse] post ESWL, [colic]'
    - '[paroxysmal loin pain], for CT KUB'
    - '[stent colic], needs ketorolac'
    - '[costovertebral pain], [hematuria], [nausea]'
    - known stones, [breakthrough pain] on tamsulosin
    - '[PUJ stone], [intermittent colic], creatinine normal'
    - '[flank pain], [nausea]'
    - known [ureteral stone], [pain] uncontrolled at home, voiding
  extras: [nausea, restlessness, pink urine, frequent peeing, vomiting]

- name: kidney infection
  level: URGENT
  system: urinary
  ages: [3, 75]
  onset: days
  pain: [3, 7]
  vitals: [fever]
  lay:
    - he has [burning pee], a [fever] and an ache in his back
    - my water infection has moved up and my [kidneys hurt]
    - he has a [temperature] and is [sore in his side] and keeps weeing
    - I am on antibiotics for a UTI but now have [chills] and [flank pain]
    - he [cries when he wees], is [hot] and has vomited once
    - it [stings to urinate] and I feel [feverish] and [sick]
    - his [urine smells foul] and he has a [fever], though he is alert and drinking
    - I think it is a [kidney infection], my [back is tender] on one side
    - he has started wetting himself, with [tummy pain] and a [high temperature]
    - my cystitis is not clearing and I am [throwing up] the tablets
    - he has [cloudy wee] and [loin ache] and feels [fluey]
    - I have a [throbbing under my ribs] at the back, [sweats] and painful peeing
    - he has a [urine infection] with [fever] and [pain in his back]
    - my bladder infection has [reached my kidneys] and I feel [rough]
    - he is [shivery], [off his food] and it [hurts to wee]
    - I have a [dull flank ache], [murky pee] and a [temperature]
    - he [yelps] when I tap over his kidney and he [feels hot]
    - Macrobid has not worked and now I have [backache] and [nausea]
    - he is [flushed] and [peeing constantly], with a [sore loin]
    - I feel [kicked in the kidneys] and am [hot and cold]
    - he has kidney reflux and another [fever] with [stinky wee], still chatting
    - my [urine burns] and I have [body aches] and [night sweats]
    - he has [pus in his urine] and a [tender side], but is fully alert
    - I ignored my cystitis and now my [mid back throbs] and I am [feverish]
    - his doctor suspects [pyelonephritis] and wants blood tests today
    - I have been [puking] with [painful urination] and [soreness above my hip]
    - he has a [chill on his kidneys] with [frequent stinging wees] and a [temperature]
    - my [kidney area is aching] on both sides and I am [running a fever]
    - he is [warm and miserable], holding his back, and his [pee is cloudy]
    - my urine bug is resistant to the pills and my [fever persists]
    - he had a positive dipstick and now has [goosebumps], [headache] and [flank tenderness]
    - I am [wiped out] with a [UTI] and every step [jars my kidney]
    - his [water scalds] and he has [spiked a temperature] twice, drinking well
    - I have [bladder pain] climbing up my right side with [mild shivers]
    - it's been [stinging to wee] all week and now I've a [deep ache] under my back ribs and feel [shivery], still drinking okay
    - he's [running a temp] and holding his side, and his [pee is cloudy] and stinks, he's awake and keeping juice down
    - I am having [burning urination] with [fever and chills] since yesterday and pain in the right flank, able to take liquids
    - cranberry juice didn't touch my UTI and now it feels like I got [kicked in the back], plus I'm [feverish] and off my food
    - he's in and out of the loo every ten minutes, [hot and sweaty], and [winces at his loin] when I touch it, though he's talking sense
    - when I make pipi it [burns], and today came [pain in the waist] on left side with [temperature], I can walk and drink
    - I'm three days into tablets for cystitis but the [soreness has climbed] to my side and I've gone [hot and cold], a bit nauseous too
    - his [urine smells foul] and he has had a [one sided backache] and a [fever] since last night, he managed some toast this morning
    - he is [running a fever] with [painful urination] and side pain
    - my [lower back aches] near the kidney and I have [a temperature] and smelly urine
  brief:
    - I have a [kidney infection]
    - he has a [UTI] and [fever]
    - '[burning pee] and [fever]'
    - my [kidneys hurt], got a [fever]
    - he has a [UTI] with [back pain]
    - '[urine infection] with [vomiting]'
    - his [kidney is infected]
    - I'm [feverish] and [peeing hurts]
  clinical:
    - '[pyelonephritis]'
    - '[febrile UTI]'
    - '[dysuria], [fever]'
    - '[flank pain], [chills]'
    - ?[pyelo]
    - '[CVA tenderness], [dysuria], febrile, alert, well perfused'
    - UTI failing oral abx, now [loin pain] and [vomiting]
    - '[fever] with [foul urine], renal angle tender, drinking'
    - '[acute pyelonephritis]'
    - '[upper UTI]'
    - '[ascending urinary infection]'
    - '[complicated UTI], stable'
    - '[loin pain], [pyrexia]'
    - '[UTI] with [vomiting]'
    - '[pyelitis]'
    - '[CVAT], [pyuria], [fever], normotensive'
    - '[APN], for IV ceftriaxone'
    - '[ESBL UTI], [febrile], mentating normally'
    - '[renal angle tenderness], nitrites positive'
    - known VUR, [fever], [bacteriuria], alert
    - '[perinephric stranding], [flank ache], not septic'
    - '[frequency], [backache], malaise, [low-grade fever]'
    - '[costovertebral angle tenderness], [chills]'
    - '[kidney infection]'
    - '[urinary frequency], [back pain] and [pyrexia], BP stable'
  extras: [nausea, chills, cloudy urine, tiredness, poor appetite]

- name: urinary retention or blocked catheter
  level: URGENT
  system: urinary
  ages: [45, 95]
  onset: hours
  pain: [4, 7]
  lay:
    - he [cannot pee] at all and his [bladder is full] and sore
    - I am bursting but [only drips] come out
    - his [catheter is blocked] and his lower belly is swelling
    - I have been [unable to urinate] since my operation and it aches
    - he keeps straining at the toilet and [cannot pass water]
    - my [catheter stopped draining] and I have [bladder spasms]
    - he has a [tender bulge] below his navel and the urine bag is empty
    - my [waterworks have seized up] after a cold remedy and I am very uncomfortable
    - he pulled his [catheter out] and [cannot go] without it
    - I am desperate for a wee and [nothing will come]
    - his [suprapubic tube fell out] and needs putting back before the hole closes
    - my [bladder will not empty] and the [pressure] keeps building
    - he [has not peed] since last night and is [desperate to go]
    - my [bladder feels like bursting] but the [tap is shut]
    - his [Foley is clogged] with sediment and he is [squirming]
    - I stand at the toilet for ages and [cannot get a drop] out
    - his [urine is bypassing] the tube and his [belly is hard]
    - my enlarged prostate has [blocked me completely] and it [aches]
    - he had his catheter removed this morning and [cannot wee] since
    - I [cannot get the catheter] in to drain myself and I am [painfully full]
    - his [leg bag stayed dry] all day and he has [low tummy pain]
    - after a night on the beer I [cannot piss] at all
    - his [bladder is swollen] like a football and he only [dribbles]
    - my [urine flow stopped] dead and I am [pacing with discomfort]
    - the nurse [could not flush] his catheter and he is [getting sore]
    - since the anaesthetic I have the urge but [cannot relieve myself]
    - he is [holding a litre] on the bladder scanner and needs a tube
    - my [urethral stricture] has [closed up] and I am straining
    - he is very constipated and now his [water will not come]
    - my [nephrostomy stopped draining] and my [side feels tight], no fever
    - his [catheter balloon] has [slipped] and nothing is flowing
    - I started antihistamines and now my [pee is stuck]
    - he [cannot spend a penny] and keeps [clutching his bladder]
    - running the taps has not helped, I am [plugged up] and [need to urinate]
    - I've stood at the toilet with the tap running five times since breakfast and [not a drop], my [lower belly is tight] as a drum
    - his [catheter bag is empty] since I changed it this morning and he's [squirming with pressure], I've checked for kinks
    - since last night [urine is not passing] in spite of straining, and below the navel it is [swollen and paining]
    - he took a cold remedy and now he [can't take a leak], it's been eight hours and he's pacing the hall [really uncomfortable]
    - my waterworks have [seized up] after a few pints at the club, I'm [desperate to go] and a warm bath hasn't helped
    - his [Foley quit draining] and is full of gritty sludge, [pee is bypassing] onto the sheets and he's cramping, no fever
    - I want very much to make water but [nothing comes out] from the noon, the [bladder is like ball] and hurts
    - my prostate's always made me slow, but today I [can't wee at all] and the [ache] is building by the hour
    - he is [unable to wee] and has [pain low down] in his tummy
    - my [urine is blocked] and my [bladder feels stretched]
  brief:
    - I [can't pee] at all
    - he [can't pass urine]
    - '[blocked catheter]'
    - my [catheter stopped draining]
    - his [catheter is blocked]
    - '[full bladder], [can''t pee]'
    - he is [unable to wee]
    - I'm bursting but [no pee comes]
  clinical:
    - '[urinary retention]'
    - '[unable to void]'
    - '[catheter obstruction]'
    - '[AUR]'
    - '[Foley not draining]'
    - '[voiding difficulty], [suprapubic pain], bladder scan 800 ml'
    - BPH, [can't pass urine], [palpable bladder]
    - '[IDC blocked], bypassing, [distended] and uncomfortable'
    - '[acute urinary retention]'
    - '[inability to urinate]'
    - '[bladder distension]'
    - '[dislodged suprapubic catheter]'
    - '[bladder outlet obstruction]'
    - '[postoperative retention]'
    - '[failed TWOC], [painful bladder]'
    - '[PVR 900 mL], [overflow dribbling]'
    - '[encrusted SPC], [unable to irrigate]'
    - '[urethral stricture], [unable to self-cath]'
    - '[acute on chronic retention], needs catheterisation'
    - '[nephrostomy occluded], afebrile'
    - '[anticholinergic retention], [suprapubic fullness]'
    - '[not passed urine] 12h, [strong urge]'
    - '[acute retention]'
    - '[retention of urine] post-op, [suprapubic fullness]'
  extras: [restlessness, bladder pressure, dribbling, lower belly ache, nausea]

- name: visible blood in the urine
  level: URGENT
  system: urinary
  ages: [30, 90]
  onset: hours
  pain: [0, 4]
  lay:
    - he is [peeing blood] with a few [small clots] but feels steady
    - my [urine is bright red] every time I go
    - his catheter bag has turned the [colour of red wine]
    - I take a blood thinner and there is [blood in my pee]
    - he has [bloody urine] since his bladder procedure and it is getting darker
    - it does not hurt, but my [wee looks like blood]
    - his [water is cola coloured] and his [ankles are puffy]
    - I keep passing [stringy clots] when I urinate, though it still flows
    - he turned the toilet [red with urine] three times today
    - there is [fresh blood] all through my stream and a [dull ache] in my bladder
    - he has a bladder tumour and the [bleeding] in his urine has restarted
    - after a brutal workout my [pee is dark brown] and my [muscles are swollen]
    - he has [blood in his water] every time he goes today
    - I am [pissing red] and have not eaten beetroot
    - his [urine looks like ketchup] but he is not dizzy
    - my [pee is cranberry coloured] with [dark specks]
    - he is [bleeding when he urinates] two weeks after prostate surgery
    - I filled the urinal with [crimson wee] and it scared me
    - his [Foley is draining blood] since he tugged it
    - I take Xarelto and my [stream runs scarlet]
    - he passed [wormy clots] in his pee and can still empty
    - my [bladder is bleeding] again years after radiotherapy
    - his [pads are soaked] with [blood stained urine]
    - my [urine turned maroon] after a kidney biopsy, and I feel steady
    - he has [smoky brown pee] and [puffy eyelids] after a sore throat
    - I have polycystic kidneys and am [urinating blood] with a [side ache]
    - his [wee has deepened] from rose to [claret] through the day
    - it is painless, but [pure blood] comes out when I pee
    - his [night bag] looks like [tomato juice]
    - since spin class my [urine is like Coke] and my [thighs are stiff]
    - he [drips blood] from his urethra after every wee
    - my cystoscopy was Monday and the [bleeding is heavier] with [jelly bits]
    - he leaves the bowl [full of bloody pee], though he feels well
    - I am [weeing port wine] and have [mild bladder cramps]
    - I went for a wee after breakfast and it was [like red wine], same again just now, no pain and I haven't eaten beetroot
    - he called me in to look at the toilet and his [pee is cherry colored] with [stringy bits], he's going freely and feels okay
    - '[blood is coming] in my [urine] since last night, three times now, flow is normal and no fever is there'
    - he's left [pinky red splashes] round the bowl all day and admits it's [in his water], he's not dizzy and is eating fine
    - my [piss looks like Ribena] and there was a [little clot] in it at work, bit of a dull ache but I'm up and about
    - his pad had [rusty red stains] this morning and the sample I caught is [clearly bloody], he's his usual self otherwise
    - when I make pipi it is [red like tomato juice], from yesterday every time, it goes out easy and I feel strong
    - I noticed [fresh blood] at the end of [my stream] twice at the golf club, it stings slightly and it's darker this evening
    - he has obvious [blood in his urine] each time and is not dizzy
    - I am [passing red urine] with little [clots] in it
  brief:
    - I'm [peeing blood]
    - he has [blood in his urine]
    - '[blood in pee]'
    - my [urine is bloody]
    - he is [peeing blood clots]
    - '[bright red urine]'
    - I saw [blood in my wee]
    - his [pee has blood] in it
  clinical:
    - '[gross hematuria]'
    - '[frank haematuria]'
    - '[blood in urine], [clots]'
    - '[hematuria] on warfarin'
    - '[bloody catheter output]'
    - '[visible haematuria] post TURBT, voiding, obs stable'
    - '[painless hematuria] with [small clots], not lightheaded'
    - '[tea coloured urine], [myalgia], r/o rhabdo'
    - '[macroscopic haematuria]'
    - '[bloody urine]'
    - '[urinating blood]'
    - '[hemorrhagic cystitis]'
    - '[urethral bleeding]'
    - '[red urine], [clots]'
    - '[hematuria], visible'
    - '[post-TURP bleeding], stable'
    - '[radiation cystitis], [gross blood], voiding'
    - '[haematuria] on DOAC, normotensive'
    - '[traumatic catheterisation], [frank blood] draining'
    - '[cola urine], [periorbital oedema], ?nephritis'
    - '[myoglobinuria] after exertion, check CK'
    - bladder ca, [recurrent macrohematuria]
    - '[rosé urine] darkening, may need irrigation'
    - '[sanguineous nephrostomy output], vitals normal'
    - '[macroscopic hematuria]'
    - '[red urine] every void, on DOAC, no retention'
  extras: [frequent peeing, bladder ache, worry, mild stinging, tiredness]

- name: sepsis from the urinary tract
  level: EMERGENCY
  system: urinary
  ages: [35, 96]
  onset: hours
  pain: [2, 9]
  vitals: [high_fever, tachycardia, hypotension, tachypnea]
  lay:
    - he had a water infection and is now [confused] and [shaking violently]
    - I have a [kidney stone] and now a [raging fever] with [uncontrollable shivers]
    - his catheter is draining [pus] and he is [burning hot] and [drowsy]
    - my kidney infection is so bad I [collapse when I stand] and my [heart is racing]
    - he has [foul urine], [mottled legs] and is breathing fast
    - I have only one kidney, with [severe side pain], [fever] and no urine coming
    - he is on tablets for a UTI and has gone [cold and clammy] and [hard to wake]
    - after my bladder procedure I have [rigors] and feel like [I am dying]
    - he is just quiet, but he is [feverish], has stopped peeing and [does not recognise us]
    - I have a transplanted kidney and a [high fever] with [pain over it]
    - the nurse thinks his urine infection has [gone to his blood]
    - my pee burns, my [teeth are chattering] and I keep [nearly blacking out]
    - he has a bladder infection and is [talking gibberish] and [burning up]
    - my UTI has me [shuddering], [gasping] and [too weak to stand]
    - his [catheter urine is thick] and he is [slumped] and [barely responsive]
    - I have a [stone blocking my kidney] and a [soaring temperature]
    - he had stinging wee yesterday and today is [grey], [floppy] and [panting]
    - since my prostate biopsy I have [bone shaking chills] and [feel faint]
    - he is [hallucinating] with a [fever] and [reeking urine]
    - my [blood pressure has crashed] and I have a [kidney infection]
    - his nephrostomy is [oozing pus] and he is [delirious]
    - I am on chemo with [burning pee], [fever] and a [galloping pulse]
    - he has a urine infection and his [lips are blue] and [hands icy]
    - the lab found [bacteria in my blood] from my urine and I feel dreadful
    - he [passed out] on the commode with [cloudy wee] and a [high temperature]
    - after my stent went in I am [drenched in sweat], [shaking] and [slurring]
    - the care home says his [UTI] has [turned septic]
    - my [flank is agony], I am [boiling], and I [keep drifting off]
    - he will [not wake properly] and his pad smells of [infected urine]
    - I thought it was just cystitis but my [skin is marbled] and I am [breathless]
    - his Foley was changed and an hour later he had [rigors] and [went limp]
    - I have [blood poisoning] from my kidneys, according to the clinic
    - he has a waterworks infection, a [thready pulse] and [does not know where] he is
    - my urine infection has left me [freezing cold], [muddled] and [hardly peeing]
    - he's had stinging, smelly wee all week and tonight he [doesn't know me], he's [breathing fast] and his knees are mottled
    - I thought cranberry juice would sort my bladder infection, but I'm [shuddering] so the bed rattles and I [pass out] when I stand
    - his catheter bag has gone thick and cloudy and he's a bit [hard to wake] and [cold and clammy], I expect he's only tired
    - he was having burning urine since four days, now [high fever with rigors], [talking irrelevantly] and no urine passed from morning
    - I don't like to bother you, but my waterworks trouble has gone to my back, I'm [burning then freezing], panting and [getting quite muddled]
    - I have infection of urine and now [kidney pain] with very big fever, [skin like marble], heart is racing and I cannot stay on my feet
    - he's on antibiotics for a UTI but just [slid off the toilet], [gray and delirious] and hot as a furnace, please hurry
    - I had a kidney stent put in yesterday and now I've got [violent chills], pus in my pee and I'm [drifting in and out]
    - he has a bladder infection with a [very high temperature] and is [delirious]
    - I have [terrible kidney pain] and [shaking chills] and am [too faint to walk]
  brief:
    - I have a [UTI], [shaking], [nearly fainting]
    - he has a [UTI], [very confused]
    - '[sepsis] from a urine infection'
    - my [kidney infection] turned to [sepsis]
    - he has a [UTI], [won't wake]
    - '[kidney infection] and [collapsed]'
    - he has [urine infection], [barely conscious]
    - I have a [UTI], [cold and mottled]
  clinical:
    - '[urosepsis]'
    - '[infected obstructed kidney]'
    - UTI, [hypotensive]
    - '[septic stone]'
    - '[pyonephrosis]'
    - IDC, [purulent urine], [rigors], [new confusion]
    - '[obstructing calculus] with [fever], tachycardic, unwell'
    - pyelo, [lethargic], [mottled], lactate 4.5
    - '[uroseptic shock]'
    - '[obstructive pyelonephritis]'
    - '[emphysematous pyelonephritis]'
    - '[CAUTI] with [sepsis]'
    - '[UTI], [altered mental status]'
    - '[septic], urinary source'
    - '[infected hydronephrosis]'
    - '[gram-negative bacteremia], urinary, [tachypneic]'
    - post TRUS biopsy [rigors], [hypotension]
    - '[pyuria], [delirium], qSOFA 3'
    - '[febrile UTI], NEWS 9, [shocked]'
    - '[E. coli septicaemia], indwelling catheter'
    - '[pyelonephritis], [MAP 55], on pressors'
    - post ureteroscopy [high fever], [obtunded]
    - '[turbid urine], [hypothermic], [drowsy]'
    - '[urinary sepsis]'
    - NH resident, UTI, now [febrile] and [altered], low BP
  extras: [shivering, vomiting, little urine, weakness, clammy skin]

- name: long-standing bladder symptoms
  level: ROUTINE
  system: urinary
  ages: [40, 90]
  onset: weeks
  lay:
    - he [gets up to pee] three times a night and it is wearing him out
    - I [leak a little] when I cough or laugh
    - his [stream is slow] but he empties his bladder fine
    - my [overactive bladder] is a nightmare on long drives
    - he [dribbles] after he finishes and wants advice
    - I have a [weak bladder] and would like to try pelvic floor exercises
    - he sometimes [does not make it] to the loo in time, same as all year
    - it takes a moment to [get the flow started], no pain at all
    - his check-up showed a [trace of protein] in his urine and he feels well
    - my [pee went pink] after eating beetroot and is clear again
    - he needs a review of his longstanding [incontinence]
    - a scan found a [small kidney cyst] and I have no symptoms
    - he has [peed more often] for years and plans trips around toilets
    - I [wet myself slightly] on the trampoline and always have
    - his [flow stops and starts] but he gets it all out
    - I get [caught short] as soon as the key is in the door
    - he wants his [enlarged prostate] tablets reviewed, nothing has changed
    - my [bladder wakes me] twice nightly and has for ages
    - he wears [a pad for drips] since his prostate operation last year
    - I have a [shy bladder] in public restrooms
    - his [stream sprays] and [splits], same as ever
    - coffee makes me [dash to the loo] and I want bladder training
    - he [takes ages to pee] these days but is comfortable
    - my [leaky waterworks] are ruining my life and I want to try Kegels
    - he would like [continence products] delivered for his usual [accidents]
    - I have had an [irritable bladder] for a decade and it is no worse
    - he needs to [go twice] to feel empty, as he has for months
    - my oxybutynin helps the [sudden urges] but dries my mouth
    - he has [damp trousers] after the urinal and is embarrassed
    - I [trickle] when lifting at the gym, with no pain or burning
    - he keeps a bottle by the bed for [night time peeing]
    - my [interstitial cystitis] is stable and I want diet tips
    - his insurance medical found [invisible blood] on the dipstick and he feels fine
    - I have a [tiny bladder] and want to ask about Botox for it
    - for a couple of years I've planned every shopping trip around toilets because I [need to go often], no stinging or blood
    - his [stream has slowed] over the years and he [dribbles] a bit after, but he empties fine and has no pain
    - I'm mortified, I [wet myself slightly] at trampoline class again, it's been happening for ages with no fever, numbness or back pain
    - I am [passing urine frequently] at night since one year, no burning, and my sugar test was normal last month
    - he has to [dash for the loo] the minute his key's in the door, been like it for donkey's years
    - since long time I [lose some drops] when I lift heavy bags, I use small pad and want to learn exercises
    - my bladder is ruining my life on road trips, [stopping every hour], same as the last five years and never any infection
    - he frets that his kidneys are failing because he [wakes twice to wee], though it's been years and his tests were all clear
    - he has a [weak flow] and [goes often] at night, much as before
    - I have [bladder leaks] when exercising and use a thin pad
  brief:
    - I [pee a lot at night]
    - he has a [weak bladder]
    - '[overactive bladder]'
    - I [leak when I cough]
    - he has a [slow pee stream]
    - '[bladder leaks] for years'
    - he [dribbles after peeing]
    - I've always [peed often]
  clinical:
    - '[nocturia]'
    - '[stress incontinence]'
    - '[weak stream], chronic'
    - '[overactive bladder]'
    - '[LUTS] review'
    - '[hesitancy] and [terminal dribbling], emptying well, no pain'
    - incidental [microscopic hematuria], asymptomatic, for repeat UA
    - longstanding [urine leakage], no neuro sx, wants pads
    - '[urge incontinence]'
    - '[benign prostatic hyperplasia]'
    - '[chronic urinary frequency]'
    - '[post-void dribbling]'
    - '[mixed urinary incontinence]'
    - '[prostatism]'
    - '[OAB]'
    - '[continence assessment]'
    - '[detrusor overactivity], mirabegron review'
    - '[BPH], stable, IPSS 12'
    - '[nocturnal polyuria] for years, glucose normal'
    - '[SUI], requests pelvic floor therapy'
    - '[poor flow], chronic, minimal residual'
    - '[trace proteinuria], incidental, normotensive'
    - '[post-prostatectomy leakage], unchanged'
    - '[simple renal cyst], Bosniak I'
    - chronic [urinary incontinence]
    - '[night time frequency], gradual, afebrile, PVR normal'
  extras: [broken sleep, dribbling, embarrassment, frequent peeing, tiredness]

- name: catheter and stoma care
  level: ROUTINE
  system: urinary
  ages: [35, 95]
  onset: none
  lay:
    - he is due a [catheter change] and it is draining well
    - my [leg bag is leaking] at the tap and I need a new one
    - he has come to have his [catheter removed] as planned
    - I have run out of [stoma bags] and the stoma itself is fine
    - his [catheter strap] rubs and has left a [pink mark]
    - disaster, my [urine bag split] all over the bed, though the tube works
    - he wants to be shown how to [empty his night bag]
    - my [colostomy pouch] will not stick properly
    - he needs a [fresh dressing] round his kidney drain, which is flowing normally
    - I need more [catheter supplies] for self catheterising
    - the [tape came off] his Foley but it is in place and the urine is clear
    - the skin by my ileostomy is [slightly itchy] from the adhesive
    - his [twelve week tube swap] is due and urine is flowing freely
    - I need [spare drainage bags] before going on holiday
    - he wants a [flip valve] instead of a bag on his catheter
    - my [ostomy wafer] keeps [lifting at the edge] when I sweat
    - he would like a lesson in [emptying his pouch]
    - I ordered the [wrong size flanges] and need a new prescription
    - his [condom catheter] keeps [slipping off] at night
    - my [stoma bag smells] and I want deodorant drops
    - he needs a new [StatLock] to hold the tubing on his thigh
    - my [colostomy bag ballooned] with gas and I nearly died of shame
    - he is booked for his weekly [bladder washout] and nothing is blocked
    - I would like the ostomy nurse to [remeasure my stoma], it looks healthy
    - his [suprapubic site] needs [fresh gauze] and is clean
    - I am out of [barrier wipes] and [adhesive remover]
    - he asks whether he can [swim with a urostomy]
    - my [catheter tubing] is [too long] and catches on the wheelchair
    - he wants a [support belt] for his stoma when gardening
    - the [clip broke] on my ileostomy pouch and I have no spare
    - he needs a refresher on [intermittent self cathing], which is going smoothly
    - I have a [travel certificate request] for my ostomy kit
    - his [bag stand snapped] but the catheter drains clear yellow
    - I am here for my scheduled [voiding trial] and feel well
    - I'm down to my last box of [colostomy pouches] and need a repeat order, everything's working as it should
    - his [catheter is due] its twelve week swap and the district nurse is away, the urine is clear and flowing nicely
    - I'm mortified and can't stop worrying because my [stoma bag peeled off] at bingo, the stoma itself is pink, healthy and painless
    - the [strap holding my bag] rubs my thigh when I walk to the shops, could someone show me a comfier way to wear it
    - his [urine pipe] was put one month back and doctor advised [routine changing], there is no fever, blockage or pain
    - he had emergency bowel surgery three years ago and is doing great, he just needs his [ostomy wafer refitted] as it lifts at one edge
    - the skin under my [ileostomy flange] is [slightly itchy] since switching brands, output is normal and I'd like to try a barrier spray
    - I had a fright when the [night bag dripped] on the carpet, but it's only a worn valve, no blood and I'm draining fine
    - he needs a [replacement drainage bag] and feels perfectly well
    - I am here for my scheduled [catheter check], no problems with it
  brief:
    - I need [catheter bags]
    - he is due a [catheter change]
    - '[stoma supplies]'
    - my [leg bag leaks]
    - he needs [stoma bags]
    - '[routine catheter check]'
    - my [stoma bag] won't stick
    - he needs a new [leg bag]
  clinical:
    - planned [Foley exchange]
    - '[Foley removal]'
    - '[leg bag leak]'
    - '[urostomy bags] needed'
    - '[catheter care]'
    - attends for planned [TWOC], comfortable, afebrile
    - '[SPC dressing change], draining clear urine, site clean'
    - '[stoma appliance leaking], stoma pink, output normal'
    - scheduled [catheter replacement]
    - '[drainage bag change]'
    - '[ostomy teaching]'
    - '[ileostomy pouch refit]'
    - '[catheter securement] replaced'
    - elective [SPC exchange], patent
    - '[mild peristomal irritation], stoma healthy'
    - '[CISC education], no difficulties'
    - '[penile sheath] resizing'
    - '[nephrostomy bag replacement], good output'
    - '[IDC maintenance flush], draining freely'
    - '[baseplate adhesion problem], skin intact'
    - booked [trial without catheter], asymptomatic
    - '[drainage bag replacement]'
    - '[IDC check], patent, no pain, needs new securement'
  extras: [mild chafing, itchy skin, odour, tape marks, damp clothes]

- name: child with bedwetting or toilet trouble
  level: ROUTINE
  system: urinary
  ages: [3, 11]
  onset: weeks
  lay:
    - he still [wets the bed] most nights and is otherwise healthy
    - he has [little accidents] when he is too busy playing
    - he says his [wee stings] after bubble baths, with no fever
    - he [holds his poo] at school and then passes [hard stools]
    - he has [never been dry] at night and we would like an alarm
    - he [pees very often] in class but not at home and is not thirsty
    - he is [constipated] on and off but eats and plays normally
    - he has [damp pants] after giggling
    - he [refuses the potty] and it is driving us mad
    - he leaves [skid marks] in his underwear and [strains] on the toilet
    - his [pee smells strong] first thing but he is bright and well
    - his [bedwetting] is stopping him going to sleepovers
    - he [soaks his sheets] in his sleep a few times a week, as always
    - he still needs [pull-ups at night] and is growing well
    - he is [scared of the toilet] and asks for a nappy to poo
    - he does [rabbit dropping poos] but is lively and hungry
    - he [leaves it too late] and [pees his pants] while gaming
    - he sleeps through a full bladder and wakes up [wet]
    - his [potty training] has [stalled] since starting nursery
    - he [poops only twice weekly] and his tummy is soft
    - he [crosses his legs] and [dances] rather than go for a wee
    - we want desmopressin for his [wet nights] before scout camp
    - he [hides to poop] behind the sofa
    - he has [smears in his undies] after school and no pain
    - he [will not use] the school bathrooms and [holds on] all day
    - his [big poos block] the toilet, though he is perfectly happy
    - he has [started wetting again] since we moved house, drinking normally
    - he needs more Movicol for his usual [sluggish bowels]
    - he [dribbles a bit] after weeing because he rushes
    - the laundry is killing us, he [pees the bed] every single night
    - he is [not toilet trained] yet and preschool is asking
    - he gets [bunged up] when he skips his vegetables, no vomiting
    - he [wets during naps] at daycare but is dry when awake
    - he [messes his trousers] now and then and star charts have not worked
    - he has never been [dry at night] and cub camp is coming up, we've tried lifting him at eleven and he's otherwise thriving
    - I'm worried sick it's his kidneys because he still [needs pull ups] for bed, but there's no pain, thirst or weight loss
    - he is [passing urine in sleep] two three times a week since always, daytime there is no problem and he is active
    - he'll only [poop in a diaper] and [refuses the potty], he goes every day and his tummy is soft
    - he leaves it until the last second when he's gaming and ends up with [damp pants], it doesn't sting and he's well
    - he [makes pipi in bed] sometimes since we moved to new house, he eats and plays good, maybe we try the alarm
    - I'm drowning in laundry from his [wet sheets], it's a nightmare, though he sleeps straight through and is fit as a fiddle
    - he [avoids the school toilets] because the hand dryer scares him, then goes quite happily the moment he gets home
    - he has [wet nights] a few times a week and is growing well
    - he does [big hard poops] every few days and has no tummy pain
  brief:
    - he [wets the bed]
    - he [wet his pants] playing
    - '[bedwetting] again'
    - he needs [potty training] help
    - he has [toilet accidents]
    - '[wet at night]'
    - he still needs [night nappies]
    - '[toilet training] trouble'
  clinical:
    - '[night wetting]'
    - '[nocturnal enuresis]'
    - '[daytime wetting]'
    - '[stool withholding]'
    - peds [constipation], playful
    - '[primary enuresis], no polydipsia, dip clear'
    - '[mild dysuria] after bubble bath, afebrile, active'
    - '[soiling] with [hard stools], abdo soft, eating'
    - '[encopresis]'
    - '[functional constipation], child'
    - '[toilet training difficulty]'
    - '[giggle incontinence]'
    - '[diurnal enuresis]'
    - '[toileting refusal]'
    - '[voiding postponement]'
    - '[monosymptomatic enuresis], desmopressin review'
    - '[secondary enuresis], glucose normal, well'
    - paeds [pellet stools], Miralax refill
    - '[faecal smearing], thriving, abdomen nontender'
    - '[habit frequency], daytime only, urinalysis normal'
    - '[enuresis alarm] request'
    - '[infrequent BMs], active child, no emesis'
    - '[toileting regression] after starting school'
    - '[toilet training problem]'
    - '[wets bed] most nights, well child, normal growth'
  extras: [deep sleeping, embarrassment, fidgeting, picky eating, mild soreness]

- name: kidney failure in a child
  level: EMERGENCY
  system: urinary
  ages: [1, 14]
  onset: hours
  vitals: [tachycardia, hypertension]
  lay:
    - he had bloody diarrhoea and has now [stopped weeing] and gone [very pale]
    - he is [swollen all over] and [struggling to breathe] lying down
    - his [pee is like cola] and he has a [terrible headache] and is confused
    - he has nephrotic syndrome with a [high fever] and a [tight painful belly]
    - the doctor rang to say his [kidneys are failing] and to bring him straight in
    - he has passed [no urine] for a whole day and is [puffy] and [drowsy]
    - after his E coli infection he is [covered in bruises] and [hard to wake]
    - he is on home dialysis and has [cloudy drain fluid], [fever] and is limp
    - he is not complaining, but his [face is bloated], his [pee has stopped] and he is panting
    - he has kidney disease and just [had a fit]
    - he has a kidney transplant and is [burning hot] with [hardly any urine]
    - he is [white as paper] and [listless] and his kidneys seem to have shut down
    - his [nappies have been dry] since yesterday and he is [bloated] and [floppy]
    - he caught a bug at the petting farm and is [yellowish], [bruising] and [not peeing]
    - his [eyes are swollen shut], he is [gasping] and barely wees
    - the lab phoned that his [creatinine is dangerously high]
    - he [missed dialysis] and is [too weak to stand]
    - he had strep, then [brown urine], and now he is [convulsing]
    - his kidney doctor says his [potassium is critical]
    - he is [waterlogged], [coughing froth] and his kidneys are bad
    - he drinks but [makes no wee] and is [getting sleepier]
    - he has [pinprick purple spots] and [scarcely any pee] after days of bloody stools
    - his [breath smells of urine] and he is [twitching] and [muddled]
    - he has nephritis with [sky high blood pressure] and [cannot see properly]
    - his [kidneys have packed up] and the clinic is sending him by ambulance
    - he is [rejecting his new kidney] and has [stopped passing water]
    - he took lots of ibuprofen while ill and is [not urinating] and [barely rousable]
    - his [legs and belly ballooned] and he is [breathing fast] with hardly a wee
    - he is nephrotic, [cold], [mottled] and [will not wake up]
    - he has one kidney and [nothing has come out] all day, now [vomiting] and [limp]
    - the paediatrician suspects [HUS] and he looks [ghostly]
    - he seems calm, but his [urine has dried up] and his [heartbeat is irregular]
    - he has renal disease and is [breathing deep and heavy] and [not answering]
    - he had food poisoning and now passes only [black drops] and is [lifeless]
    - he had a tummy bug after the petting farm and now [hasn't peed since Tuesday], he's [ghostly white] and hard to keep awake
    - he's not complaining, but his [face and legs ballooned] this week, he's had [no wee] for two days and is breathing rather fast
    - he is [not passing urine] since yesterday morning, [full body swelling] is there and now he is very drowsy and vomiting
    - his [pee turned cola brown] after strep and then [quit altogether], now his eyes are puffed shut and he's [talking nonsense], please help
    - he's probably just tired after the bloody runs, though he's [bone dry] for a day and a half, [covered in bruises] and very sleepy
    - he drinks but [no pipi comes] already two days, his belly and feet are [full of water] and he [cannot breathe] when lying
    - he has bad kidneys and missed two dialysis sessions, now he's [too weak to sit] and [gasping] with froth at his lips
    - he only seems a bit quiet, but he's [barely passed a drop] in three days, looks [waxy and bloated] and keeps twitching as he dozes
    - he has [stopped passing urine] and is [very sleepy] with swollen legs
    - his [body is puffed up], his [wee is brown] and he is [breathing hard]
  brief:
    - he [stopped peeing], [very drowsy]
    - his [kidneys are failing]
    - '[no pee] for two days, [floppy]'
    - he is [swollen all over], [can't breathe]
    - he has [bloody diarrhoea], [stopped weeing]
    - child in [sudden kidney failure]
    - he is [not weeing], [hard to wake]
    - '[no urine], puffy and [gasping]'
  clinical:
    - '[haemolytic uraemic syndrome]'
    - peds [renal failure]
    - '[anuria], [lethargy]'
    - ?[HUS], [pallor]
    - '[nephritis], [seizure]'
    - post bloody diarrhea, [oliguric], [petechiae], [listless]
    - nephrotic relapse, [anasarca], [resp distress], febrile
    - post strep GN, [severe hypertension], [headache], confused
    - pediatric [acute kidney injury]
    - '[hemolytic uremic syndrome]'
    - child, [anuric]
    - '[uraemic encephalopathy]'
    - paeds [ARF], [hyperkalaemia]
    - '[nephrotic crisis]'
    - '[rapidly progressive glomerulonephritis]'
    - '[renal shutdown], child'
    - '[STEC-HUS], [thrombocytopenia], rising creatinine'
    - '[AKI stage 3], [fluid overload], PICU'
    - PSGN, [pulmonary edema], [oliguria]
    - peds ESRD, [missed dialysis], [peaked T-waves]
    - '[PD peritonitis], child, [toxic]'
    - '[acute graft failure], [anuria], paediatric'
    - '[uremia], [acidotic breathing], [somnolent]'
    - nephritic child, [hypertensive encephalopathy]
    - '[anuric AKI], [drowsy]'
    - child with [oedema], [no urine output], [increased WOB]
  extras: [puffy eyes, vomiting, pale skin, tummy pain, tiredness]

- name: settled kidney stone or urine follow-up
  level: ROUTINE
  system: urinary
  ages: [20, 80]
  onset: none
  lay:
    - he [passed his kidney stone] and has brought it in, no pain now
    - my [water infection has cleared] and I was asked for a repeat sample
    - he wants advice on [preventing stones] and feels well
    - my [pee is bright yellow] since starting vitamins and it scared me to death
    - he needs a [urine test] before a planned operation
    - I would like to hear my [urine culture results], the stinging has gone
    - he had a [tiny kidney stone] spotted on a scan and has never felt it
    - I keep [getting cystitis] and want a plan, though I am fine today
    - he is asking when his [stent comes out] and is comfortable
    - my [urine is orange] from the bladder tablets and I want to check that is expected
    - he finished his kidney infection antibiotics and is [back to normal]
    - I need a [referral to urology] for my yearly bladder check
    - he [peed out the stone] last week and feels great
    - I caught [a bit of grit] in the strainer and want it analysed, pain gone
    - he is [dropping off a specimen] as the surgery asked
    - I need a jug for my [twenty four hour urine] collection
    - he wants a [low oxalate diet] sheet after last year's stone
    - my [kidney ultrasound results] are ready and I feel normal
    - he has a [checkup after lithotripsy] and has had no twinges
    - I had a horrific kidney infection months ago and need an [insurance letter]
    - his [pee smells of asparagus] after dinner and he wondered why
    - I would like [standby antibiotics] for travel, no symptoms at present
    - he needs a [repeat X-ray] to confirm the stone has gone
    - my [burning has stopped] and I wonder whether to finish the course
    - he asks [how much water] to drink to avoid another stone
    - I need my [potassium citrate refilled] and have no complaints
    - his [sample was contaminated] and the lab wants another
    - my [wee was dark] this morning and went clear after a drink
    - he wants a [fit note] now that his colic is over
    - I wonder if [cranberry tablets] or D-mannose keep infections away
    - he is booking his [surveillance cystoscopy] and has no bleeding
    - my [urine went green] from a food dye and I screamed
    - he is [fully recovered] from his UTI and wants the all clear
    - I have a [silent stone] in one kidney and ask whether I can fly
    - I caught a [bit of grit] in the tea strainer last week and have felt grand since, does someone want to test it
    - he finished the antibiotics for his [bladder infection] and everything's back to normal, the surgery just asked for a [follow-up sample]
    - last month's [kidney stone] was the worst agony of my life and I dread another, I've no pain now but want diet advice
    - my [stone has come out] two weeks back and there is no burning or fever, doctor had advised one [review ultrasound]
    - he had blood in his pee with a [stone] back in March, it's been clear ever since and he's due for a [recheck]
    - I had [infection of urine] before one month, now all is good, I only need paper for the [control test]
    - the words on my scan letter scared me, a [tiny stone] sitting quietly in the kidney, though I've no symptoms and it says routine review
    - he's worried about kidney failure after his [UTI], even though the bloods were normal and he's peeing fine, and would like a [check-up]
    - he has come to [drop off urine] for a recheck and has no symptoms
    - my [stone pain has gone] and I want to arrange the follow-up scan
  brief:
    - I [passed my stone], no pain
    - he needs a [repeat urine test]
    - '[routine urine sample]'
    - my [UTI has cleared]
    - his [kidney stone passed], feels fine
    - '[kidney stone follow-up]'
    - his [urine infection is gone]
    - I want my [urine results]
  clinical:
    - '[repeat urinalysis]'
    - '[stone passed], painless'
    - '[UTI follow-up]'
    - '[urine culture result]'
    - '[urology referral]'
    - incidental [non-obstructing renal calculus], asymptomatic, wants advice
    - '[resolved pyelo], abx completed, afebrile, well'
    - '[recurrent UTIs], none currently, asks about prophylaxis'
    - '[stone analysis]'
    - '[urine specimen drop-off]'
    - '[post-lithotripsy review]'
    - '[urine recheck]'
    - '[renal ultrasound results]'
    - '[stone prevention advice]'
    - '[resolved renal colic]'
    - '[preoperative urinalysis]'
    - '[24h urine collection], metabolic workup'
    - '[repeat MSU], mixed growth, asymptomatic'
    - '[interval KUB], pain free'
    - '[asymptomatic bacteriuria], not pregnant'
    - '[stent removal scheduling], no complaints'
    - '[UTI resolved], test of cure'
    - '[calyceal stone surveillance], unchanged'
    - '[urine discoloration] from phenazopyridine, well'
    - pre-op [urine sample]
    - '[nephrolithiasis follow-up], pain free, voiding normally'
  extras: [worry, mild tiredness, yellow urine, night waking, thirst]
