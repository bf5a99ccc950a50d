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
    - he has a [burning feeling] when he urinates and is [going often]
    - it [hurts to pee] a little and my [wee smells strong]
  clinical:
    - "[dysuria]"
    - "[UTI symptoms]"
    - "[urinary frequency]"
    - "[cystitis]"
    - "[painful urination]"
    - "[burning on micturition], afebrile, no flank pain"
    - "[dysuria] and [frequency], no CVAT, well appearing"
    - "[malodorous urine], dip nitrite pos, systemically well"
    - simple [UTI]
    - "[stinging on voiding], [cloudy urine], no fever or vomiting"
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
    - he has [colicky side pain] and a [tinge of blood] in his urine
    - I have [kidney pain] that comes and goes hard and makes me [retch]
  clinical:
    - "[flank pain]"
    - "[renal colic]"
    - "[kidney stone]"
    - "[L loin pain]"
    - "?[ureteric calculus]"
    - "[R flank pain] rad to groin, [microhematuria], afebrile"
    - hx nephrolithiasis, [colicky side pain], [N/V]
    - "[loin to groin pain], restless, dip blood pos"
    - "[flank pain], [nausea]"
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
    - he is [running a fever] with [painful urination] and side pain
    - my [lower back aches] near the kidney and I have [a temperature] and smelly urine
  clinical:
    - "[pyelonephritis]"
    - "[febrile UTI]"
    - "[dysuria], [fever]"
    - "[flank pain], [chills]"
    - "?[pyelo]"
    - "[CVA tenderness], [dysuria], febrile, alert, well perfused"
    - UTI failing oral abx, now [loin pain] and [vomiting]
    - "[fever] with [foul urine], renal angle tender, drinking"
    - "[kidney infection]"
    - "[urinary frequency], [back pain] and [pyrexia], BP stable"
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
    - he is [unable to wee] and has [pain low down] in his tummy
    - my [urine is blocked] and my [bladder feels stretched]
  clinical:
    - "[urinary retention]"
    - "[unable to void]"
    - "[catheter obstruction]"
    - "[AUR]"
    - "[Foley not draining]"
    - "[voiding difficulty], [suprapubic pain], bladder scan 800 ml"
    - BPH, [can't pass urine], [palpable bladder]
    - "[IDC blocked], bypassing, [distended] and uncomfortable"
    - "[acute retention]"
    - "[retention of urine] post-op, [suprapubic fullness]"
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
    - he has obvious [blood in his urine] each time and is not dizzy
    - I am [passing red urine] with little [clots] in it
  clinical:
    - "[gross hematuria]"
    - "[frank haematuria]"
    - "[blood in urine], [clots]"
    - "[hematuria] on warfarin"
    - "[bloody catheter output]"
    - "[visible haematuria] post TURBT, voiding, obs stable"
    - "[painless hematuria] with [small clots], not lightheaded"
    - "[tea coloured urine], [myalgia], r/o rhabdo"
    - "[macroscopic hematuria]"
    - "[red urine] every void, on DOAC, no retention"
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
    - he has a bladder infection with a [very high temperature] and is [delirious]
    - I have [terrible kidney pain] and [shaking chills] and am [too faint to walk]
  clinical:
    - "[urosepsis]"
    - "[infected obstructed kidney]"
    - UTI, [hypotensive]
    - "[septic stone]"
    - "[pyonephrosis]"
    - IDC, [purulent urine], [rigors], [new confusion]
    - "[obstructing calculus] with [fever], tachycardic, unwell"
    - pyelo, [lethargic], [mottled], lactate 4.5
    - "[urinary sepsis]"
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
    - he has a [weak flow] and [goes often] at night, much as before
    - I have [bladder leaks] when exercising and use a thin pad
  clinical:
    - "[nocturia]"
    - "[stress incontinence]"
    - "[weak stream], chronic"
    - "[overactive bladder]"
    - "[LUTS] review"
    - "[hesitancy] and [terminal dribbling], emptying well, no pain"
    - incidental [microscopic hematuria], asymptomatic, for repeat UA
    - longstanding [urine leakage], no neuro sx, wants pads
    - chronic [urinary incontinence]
    - "[night time frequency], gradual, afebrile, PVR normal"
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
    - he needs a [replacement drainage bag] and feels perfectly well
    - I am here for my scheduled [catheter check], no problems with it
  clinical:
    - planned [Foley exchange]
    - "[Foley removal]"
    - "[leg bag leak]"
    - "[urostomy bags] needed"
    - "[catheter care]"
    - attends for planned [TWOC], comfortable, afebrile
    - "[SPC dressing change], draining clear urine, site clean"
    - "[stoma appliance leaking], stoma pink, output normal"
    - "[drainage bag replacement]"
    - "[IDC check], patent, no pain, needs new securement"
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
    - he has [wet nights] a few times a week and is growing well
    - he does [big hard poops] every few days and has no tummy pain
  clinical:
    - "[night wetting]"
    - "[nocturnal enuresis]"
    - "[daytime wetting]"
    - "[stool withholding]"
    - peds [constipation], playful
    - "[primary enuresis], no polydipsia, dip clear"
    - "[mild dysuria] after bubble bath, afebrile, active"
    - "[soiling] with [hard stools], abdo soft, eating"
    - "[toilet training problem]"
    - "[wets bed] most nights, well child, normal growth"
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
    - he has [stopped passing urine] and is [very sleepy] with swollen legs
    - his [body is puffed up], his [wee is brown] and he is [breathing hard]
  clinical:
    - "[haemolytic uraemic syndrome]"
    - peds [renal failure]
    - "[anuria], [lethargy]"
    - "?[HUS], [pallor]"
    - "[nephritis], [seizure]"
    - post bloody diarrhea, [oliguric], [petechiae], [listless]
    - nephrotic relapse, [anasarca], [resp distress], febrile
    - post strep GN, [severe hypertension], [headache], confused
    - "[anuric AKI], [drowsy]"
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
    - he has come to [drop off urine] for a recheck and has no symptoms
    - my [stone pain has gone] and I want to arrange the follow-up scan
  clinical:
    - "[repeat urinalysis]"
    - "[stone passed], painless"
    - "[UTI follow-up]"
    - "[urine culture result]"
    - "[urology referral]"
    - incidental [non-obstructing renal calculus], asymptomatic, wants advice
    - "[resolved pyelo], abx completed, afebrile, well"
    - "[recurrent UTIs], none currently, asks about prophylaxis"
    - pre-op [urine sample]
    - "[nephrolithiasis follow-up], pain free, voiding normally"
  extras: [worry, mild tiredness, yellow urine, night waking, thirst]
