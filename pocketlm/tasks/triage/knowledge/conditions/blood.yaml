- name: clot in the lung
  level: EMERGENCY
  system: blood
  ages: [20, 88]
  onset: hours
  pain: [4, 8]
  vitals: [tachycardia, low_oxygen, tachypnea]
  lay:
    - I got off a long flight and now I'm [breathless] with a [stabbing chest pain]
    - he had a [swollen calf] and today he suddenly [can't catch his breath]
    - it [hurts to breathe in] and my [heart is racing], I had surgery last week
    - he has had a [clot in his lung] before and says it feels the same
    - I'm on the pill and have sudden [sharp rib pain] and [shortness of breath]
    - his leg is in a cast and he's [puffing] and [coughing blood]
    - I stopped my blood thinner and now I'm [winded] just brushing my teeth
    - he is on chemo and abruptly [short of breath] with [pain on inhaling]
    - the scan people phoned to say I have a [pulmonary embolism]
    - he got up after days in bed, [nearly fainted] and is [gasping]
    - maybe I'm unfit, but since my DVT I'm suddenly [out of breath] at rest
    - he thinks the [clot has moved] from his leg because his [chest hurts]
    - after a twelve hour drive I suddenly [cannot get enough air]
    - he had a hip replacement and is now [panting] with [blue lips]
    - every breath [stabs under my ribs] and one [calf is sore] and fat
    - he has cancer and suddenly [collapsed], [breathing very fast]
    - I am on HRT and [spitting up blood] with a [knife in my side]
    - his doctor suspects a [blood clot] on his [lung] and called an ambulance
    - I have factor V Leiden and [sudden breathlessness] with a [pounding heart]
    - he [fainted] getting off the plane and his [oxygen is low]
    - my leg was swollen last week and now I [cannot finish a sentence]
    - he came home from hospital and has [catching chest pain] and [air hunger]
    - I can only take [shallow breaths] since my [leg clot] was diagnosed
    - he missed his heparin shots and is [fighting for breath]
    - my CT shows [clots in both lungs] and they said come immediately
    - he has been bedbound and is abruptly [grey], [sweaty] and [short of puff]
    - since my tummy tuck I have [chest pain] when inhaling and feel [faint]
    - he has a clotting disorder and [coughed up red] with [sharp back pain]
    - I wear a walking boot and suddenly [feel suffocated] crossing the room
    - his [pulse is galloping] and he is [struggling to breathe] after a long coach trip
    - I had an [embolism] before and this [pain with breathing] is identical
    - he calls it a pulled muscle but is [breathless], with one [leg swollen]
    - I take testosterone and woke [starved of air] with [pleurisy pain]
    - he is a long distance trucker with [sudden chest pain] and [rapid breathing]
    - I had my knee replaced last week and just now, sitting watching telly, I went [short of breath] with a [knife under my ribs]
    - he stepped off the overnight coach with one fat sore leg and now he's [gasping] and [coughing up blood], please hurry
    - probably nothing, but my calf's been tender since the flight and now I [can't finish a sentence] and it [hurts to inhale]
    - he was on bed rest after operation and all of a sudden he is having [severe breathlessness] and [chest pain], lips looking bluish
    - I ran out of the thinners for my leg clot and I've come over [rather puffed] just sitting here, and [nearly blacked out] on standing
    - his leg's been in plaster a month and he just [keeled over] in the hall, he's come round but is [panting] and clutching his side
    - after fourteen hours driving my leg is big and now suddenly [air is not enough], [chest stabs] each breath and heart goes very fast
    - he says not to fuss, but he's on chemo and an hour ago he got a [sharp chest catch] and is [breathless sitting still]
    - after flight [cant breath] [chest stabing]
    - calf swollen now [coughing blood] [breathless]
    - clot in lung?? [no air] [faint]
    - he post op sudenly [gaspin] [chest pane]
    - had dvt... [hurts 2 breathe]... [blacking out]
    - my [calf is swollen] and now there's a [knife-like chest pain] with each breath
    - he became [suddenly breathless] after his hip operation and his [pulse is fast]
  brief:
    - I'm [suddenly breathless], [chest hurts]
    - he has a [lung clot]
    - '[swollen calf], [can''t breathe]'
    - I'm [coughing blood], [can't breathe]
    - he [can't breathe] after his flight
    - '[blood clot] in the [lung]'
    - I have a [clot], [can't breathe]
    - he's [suddenly breathless] after surgery
  clinical:
    - '[PE]'
    - r/o [pulmonary embolism]
    - '[saddle embolus]'
    - '[DVT], new [SOB]'
    - '[pleuritic pain], [hypoxia]'
    - post op day 6, sudden [dyspnea], [tachycardic]
    - '[pleuritic CP] and [hemoptysis] after long haul flight'
    - '[bilateral PEs] on CTPA with [right heart strain]'
    - '[pulmonary thromboembolism]'
    - '[massive PE]'
    - '[lung clot]'
    - '[submassive embolus]'
    - '[pulmonary infarction]'
    - '[acute PTE]'
    - suspected [pulmonary embolus]
    - '[pleuritic chest pain], [tachypnea]'
    - '[acute dyspnoea], high Wells score'
    - '[raised D-dimer], [desaturation], on OCP'
    - '[syncope], [RV dilatation], recent immobility'
    - '[haemoptysis], [unilateral calf swelling]'
    - '[S1Q3T3], [SOB], active malignancy'
    - '[V/Q mismatch], [hypoxemic]'
    - prior VTE, off anticoagulation, [breathless]
    - '[clot in transit], PERT activated'
    - suspected [PE], [breathless]
    - '[acute SOB], [unilateral leg swelling], on OCP'
  extras: [dry cough, anxiety, sweating, lightheadedness, calf ache]

- name: blocked limb artery
  level: EMERGENCY
  system: blood
  ages: [48, 94]
  onset: hours
  pain: [7, 10]
  lay:
    - his [leg has gone white] and [ice cold] and he's in agony
    - my [foot is suddenly blue] and I [can't feel my toes]
    - he has [lost the pulse] in one foot and it looks like [marble]
    - one [arm turned cold] and [pale] out of nowhere and it hurts terribly
    - he had a leg bypass and now that [foot is mottled] and [numb]
    - I have a sudden [unbearable calf pain] and the [leg is waxy] and cold
    - his [toes are turning black] fast and he [can't wiggle them]
    - since the angiogram my [hand is dusky], [freezing] and weak
    - he has AF and one [leg went dead] and [purple] while he sat reading
    - I think the [circulation has stopped] in my leg, it's colourless and I can't move it
    - he isn't complaining much but one [foot is grey] and [stone cold] to the shin
    - my whole [leg is blue], [hugely swollen] and losing feeling
    - my [foot went icy] and [chalk white] within minutes and it is agony
    - his [hand has no pulse] and the [fingers are blue]
    - one leg is suddenly [cold as a corpse] and [tingling] below the knee
    - he says [no blood is reaching] his foot and it looks [lifeless]
    - my [leg stent has blocked] and the [foot is freezing] and numb
    - his [calf is blotchy purple], [cold] and too painful to touch
    - I stopped warfarin and now one [arm is white], [dead] and aching terribly
    - the nurse [cannot find a pulse] in his [cold painful leg]
    - both my [legs went cold] and [useless] at once, with terrible pain
    - his [toes turned navy] this morning and he is [crying with pain]
    - my [forearm drained of colour] and I [cannot grip], it feels like ice
    - he has bad arteries and his [foot suddenly went numb] and [slate coloured]
    - they think a [clot] is [blocking the artery] in my thigh
    - he injected into his wrist and the [hand went white] and [excruciating]
    - my [sole is marbled] and cold, and the colour does not return when pressed
    - his leg has been [pale and paralysed] and [chilly] since the groin catheter
    - I have [sudden burning pain] in one foot, which is [bloodless] and cold
    - he hangs his [purple icy foot] off the bed, screaming, since an hour ago
    - my [fingertips are going black] quickly and the whole [hand is cold]
    - his [blood supply] is [cut off] below the knee and he cannot stand
    - it feels like a [tourniquet] on my leg, which has turned [ghostly and frozen]
    - he has an aneurysm behind the knee and that [foot just turned blue]
    - I was watching telly when my left leg went [dead and cold] from the knee down, it's [white as lard] and hurts horribly
    - he dropped his mug an hour ago and now that [arm is pale], [freezing] and so painful, I can't find a pulse in it
    - sorry to trouble you, one foot has turned [marbled purple] and [stone cold] since lunch and the toes won't wiggle any more
    - his right leg suddenly became [cold like ice] with [severe pain], colour is gone and he is unable to stand on it
    - please help, my calf exploded with [pain] out of nowhere and the [foot looks like wax], I pinch it and [feel nothing]
    - he says it's only cramp, but the leg with the bypass graft went [grey and chilly] this morning and he [can't move it]
    - since one hour my hand is [without colour] and [very cold], strong pain until the elbow, the other hand is warm and normal
    - I've tried a hot water bottle on this leg that suddenly went [blotchy blue] and [numb], but it stays [icy], probably just circulation
    - he has sudden [severe leg pain] and the foot is [cold and white]
    - my left [foot went cold], [pale] and [numb] all at once and it's excruciating
  brief:
    - my [leg is cold] and [blue]
    - his [foot is white], [no pulse]
    - '[cold white leg], [severe pain]'
    - my [foot] went [blue and numb]
    - his [leg is suddenly cold], [agony]
    - '[no pulse] in [cold foot]'
    - my [arm is suddenly white], [numb]
    - his [foot] [suddenly turned blue]
  clinical:
    - '[acute limb ischemia]'
    - '[cold pulseless foot]'
    - '[arterial occlusion]'
    - '[ischaemic leg]'
    - '[mottled limb], [absent pulses]'
    - sudden [RLE pain], [pallor], [absent Doppler signals]
    - '[occluded fem-pop graft], foot cool and insensate'
    - '[brachial embolus], hand [cyanotic], weak grip, AF'
    - '[acute arterial thrombosis]'
    - '[femoral embolism]'
    - '[threatened limb]'
    - '[pulseless extremity]'
    - '[cold leg], acute'
    - '[popliteal artery occlusion]'
    - '[phlegmasia cerulea dolens]'
    - '[ischemic hand]'
    - '[ALI], Rutherford IIb'
    - '[poikilothermia], [paresthesia], [pulseless] LLE'
    - '[thrombosed bypass], sudden [rest pain]'
    - '[aortoiliac occlusion], bilateral [cold legs]'
    - '[absent pedal pulses], new [foot cyanosis]'
    - post cath, [white hand], no radial
    - '[peripheral embolus], needs embolectomy'
    - PAD, abrupt [dusky forefoot], [motor loss]
    - '[cold leg], [pulseless]'
    - PVD, acute [rest pain], [dusky foot], no cap refill
  extras: [tingling, sweating, restlessness, nausea, cramping]

- name: critical test result
  level: EMERGENCY
  system: blood
  ages: [20, 95]
  onset: none
  lay:
    - the lab rang at midnight to say my [potassium is dangerously high]
    - his doctor says his [hemoglobin is 5] and to call an ambulance
    - I feel okay but my [heart blood test] came back [positive for damage]
    - he was told his [sodium is critically low] and he could have a fit
    - they phoned to say my [platelets are almost zero] and I must not wait
    - his scan shows a [bleed on the brain] and they told us to go right now
    - my bloods show my [kidneys have failed] and I need dialysis tonight
    - he got a call that [bacteria are growing] in his blood cultures
    - the clinic said my [ECG is dangerous] and wouldn't let me drive
    - his results look like [acute leukaemia] and they want him in immediately
    - the radiologist saw my [aneurysm is leaking] and sent me straight here
    - he seems alright but the lab called his [calcium life-threatening]
    - my doctor phoned about a [panic value] and said to dial 911
    - his [potassium is over seven] and they said his heart could stop
    - I was told my [troponin is sky high] and not to drive myself
    - his [blood has turned acidic] on the test and they want him in resus
    - the heart monitor company rang about [long pauses] and said call an ambulance
    - his [blood count] is [critically low] and he needs blood this minute
    - my MRI shows a [tumour crushing] my [spinal cord], they said come now
    - the lab says his [lithium level is toxic] and dangerous
    - they found [germs in my bloodstream] and told me it cannot wait an hour
    - his [sugar was over 800] on the lab test and they sent paramedics
    - my x-ray shows a [collapsed lung] pushing my heart across
    - he has [no white cells] left and a [fever], the cancer unit said run
    - the scan found a [split in my aorta] though I feel alright
    - his [digoxin is dangerously high] and the surgery sent an ambulance
    - police knocked because the lab could not reach me about [life-threatening results]
    - his tracing shows [complete heart block] and he needs a pacemaker tonight
    - my [magnesium is so low] they fear a [cardiac arrest]
    - his [spinal fluid] came back showing [bacterial meningitis]
    - the echo showed [fluid crushing my heart] and they said go immediately
    - his [salt level is 112] and the doctor sounded really frightened
    - my [paracetamol level] is high enough to [destroy my liver], they said
    - his head scan shows [brain swelling] and they told us not to lose a minute
    - I feel all right really, but the out of hours doctor phoned to say my [potassium] could [stop my heart] and to get there immediately
    - he gave blood samples this morning and the lab just called, his [sodium is critically low] and he must come by ambulance
    - the pathology people are ringing again and again saying my [platelets are dangerously low] and to rush to casualty this very minute
    - I was halfway home from the CT when radiology called about [clots in both lungs] and told me to pull over and dial 911
    - he wants to finish his tea first, but the surgery says his [blood count is life-threatening] and he needs [transfusing right now]
    - the warfarin nurse sounded frightened and said my [blood is dangerously thin], off the scale, and not to wait even ten minutes
    - his cardiologist left a voicemail saying the [troponin came back high], it means [heart damage] and to call the paramedics at once
    - no fuss needed I hope, only the hospital says my head scan shows a [brain bleed] and wants me back straight away
    - my doctor called about a [critical potassium] that could stop my heart
    - his [count is dangerously low] and they said he needs blood at once
  brief:
    - my [potassium is dangerously high]
    - he has [critical blood results]
    - '[dangerously low sodium]'
    - my [blood test] shows a [heart attack]
    - his [blood count] is [critically low]
    - his [potassium] is [critically high]
    - '[critical lab result], [call ambulance]'
    - my [blood results] are [life threatening]
  clinical:
    - '[severe hyperK]'
    - '[elevated troponin]'
    - '[critical labs]'
    - '[Hgb 4.8]'
    - '[bacteremia], lab callback'
    - called in by lab, [K 7.1], [peaked T waves]
    - '[severe hyponatraemia], Na 114, sent by GP'
    - outpatient CT shows [subdural] with [midline shift]
    - '[critical hyperkalemia]'
    - '[panic lab value]'
    - '[troponin positive]'
    - '[severe metabolic acidosis]'
    - '[hypercalcaemic crisis]'
    - '[profound anemia], critical'
    - '[blast crisis]'
    - '[platelets 3], haematology says immediate'
    - '[lactate 8], [pH 7.0]'
    - Holter shows [sustained VT]
    - '[K 1.9], [prolonged QTc]'
    - '[uraemia], creatinine 14, needs immediate dialysis'
    - '[toxic digoxin level], called back'
    - 'MRI: [cord compression], radiologist alert'
    - '[Na 170], critical value notification'
    - '[critical potassium], ESRD'
    - '[plt 4], [blasts on smear], haematology wants immediate review'
  extras: [tiredness, nausea, weakness, pallor, muscle cramps]

- name: critical transfer from another hospital
  level: EMERGENCY
  system: general
  ages: [16, 95]
  onset: none
  vitals: [tachycardia, hypotension]
  lay:
    - he was [flown in] from another hospital with a [brain bleed]
    - the small hospital sent me here with lights and sirens for a [heart attack]
    - he has been [transferred on a ventilator] because they have no intensive care
    - I was moved here because my [bowel has burst] and they can't operate there
    - he came by helicopter with a [broken neck] for the spine surgeons
    - they rushed me over because they [can't stop the bleeding] in my stomach
    - he is being brought across in [septic shock] on drips to hold his pressure up
    - the other ER found a [tear in my aorta] and put me straight in an ambulance
    - he was [blue-lighted] from the cottage hospital to have a [stroke clot removed]
    - I've been shipped here with [internal bleeding] from my spleen
    - his [liver is failing] and the local ward sent him for intensive care
    - I was transferred because [fluid is squeezing] my heart and needs draining now
    - he was [airlifted] from the rural hospital after a [major crash]
    - they sent me straight to your cath lab with a [blocked heart artery]
    - he is arriving from another unit on [life support]
    - the community hospital says my [brain aneurysm burst] and I need a neurosurgeon
    - his [heart stopped] at the other hospital and they restarted it before moving him
    - I was raced here because my [kidneys shut down] and they have no dialysis
    - he is being moved to the burns centre with [burns over half] his body
    - they transferred me with a [massive lung clot] to have it sucked out
    - he is in an [induced coma] and coming over for the specialists
    - the air ambulance brought me because my [pelvis is shattered] and bleeding
    - his [seizures would not stop] so the district hospital sent him with a doctor
    - I was sent across with a [flesh eating infection] for immediate surgery
    - he has a [breathing tube] in and the retrieval team is bringing him
    - the first hospital gave me [clot busters] for a [stroke] and forwarded me here
    - his [oxygen keeps falling] and they moved him here for a lung machine
    - I came by life flight with a [stab wound] to the chest
    - he was diverted to the trauma centre with a [fractured skull], [unconscious]
    - they hurried me here for a pacemaker because my [heart keeps pausing]
    - he is in a [diabetic coma] and their ICU has no beds
    - my [leg has no circulation] and they blue-lighted me to your vascular surgeons
    - he is getting [blood pumped in] during the transfer for a [huge haemorrhage]
    - I was sent from the island hospital with [blood poisoning] and [failing organs]
    - he's just come off the [helicopter] from the county hospital, their scan showed his [aorta is tearing] and your surgeons are expecting him
    - I feel not too bad actually, but the cottage hospital [blue lighted me] here because my tracing shows a [heart attack in progress]
    - he is referred from the district hospital [on ventilator], they told there is no ICU bed and his [condition is very critical]
    - the other ER found I'm [bleeding internally] after the wreck and [rushed me over] with a bag of blood still running
    - just checking him in, he's been [transferred by ambulance] from the island to have a [stroke clot] pulled out straight away
    - his local hospital said he's in [septic shock] and [sent him across] with a doctor on board and drips holding his pressure up
    - first hospital make picture of my head, they see [blood in the brain] and send me here for [operation immediately]
    - I have a letter from the hospital that sent me, something about a [leaking aneurysm] and going [directly to theatre], where should I wait
    - he was [airlifted] here as he's [too unstable] for the district hospital
    - another hospital sent me for immediate surgery on a [bleed in my head]
  brief:
    - he was [airlifted] in, [critical]
    - he's arriving [on a ventilator]
    - '[critical] [intensive care transfer]'
    - I was transferred, [heart attack]
    - he's transferred with a [brain bleed]
    - '[emergency transfer], [unstable]'
    - I was sent for [emergency heart surgery]
    - he's being transferred on [life support]
  clinical:
    - '[ICH], transfer'
    - '[NSTEMI], transfer'
    - '[intubated], OSH transfer'
    - '[SDH], xfer'
    - transfer, [GI bleed]
    - tx from OSH, [septic shock], on norepinephrine
    - interfacility transfer for [thrombectomy], [LVO] on CTA
    - medevac, [C-spine fracture], [polytrauma], blood running
    - '[STEMI], transfer'
    - '[SAH], transfer'
    - '[trauma transfer], unstable'
    - '[aortic dissection], xfer'
    - '[respiratory failure], transfer'
    - '[ICU transfer], ventilated'
    - '[acute stroke], transfer'
    - '[post-arrest] transfer'
    - HEMS retrieval, [epidural hematoma]
    - outside hospital, [cardiogenic shock], on pressors
    - '[drip and ship], tPA infusing'
    - critical care transport, [status epilepticus]
    - '[necrotizing fasciitis], accepted from referring facility'
    - '[severe DKA], higher level of care'
    - '[ARDS], inbound for ECMO'
    - interhospital, [major burns], airway secured
    - '[SAH], transferred'
    - from outside hospital, [perforated viscus], [unstable], for OR
  extras: [pallor, drowsiness, nausea, sweating, weakness]

- name: serious bleeding on blood thinners
  level: EMERGENCY
  system: blood
  ages: [35, 96]
  onset: hours
  vitals: [tachycardia, hypotension]
  lay:
    - he takes warfarin and the [bleeding won't stop], he's soaked three towels
    - I'm on Eliquis and passing [black tarry stools] and feel [faint]
    - he is on blood thinners and [banged his head], he says he's fine
    - I take Xarelto and a [huge bruise] is spreading over my flank and I'm [dizzy]
    - he has haemophilia and his [thigh is ballooning] with blood
    - my INR is high and I'm [bleeding from everywhere], gums, nose and bladder
    - he is on anticoagulants and has started [vomiting blood]
    - my dialysis [fistula is spurting] and pressure isn't holding it
    - he takes clot tablets and [blood is gushing] down his throat from his nose
    - I'm a bleeder with no factor at home and I [hit my head]
    - his [groin is swelling fast] where the catheter went in and he's [gone white]
    - I inject heparin and I'm [losing blood heavily] and [can't stand up]
    - he takes Pradaxa and [fell downstairs], [hitting his skull]
    - I am on Coumadin and my [cut is pumping] through every bandage
    - he is on apixaban and has a [sudden terrible headache] and is [drowsy]
    - I take edoxaban and am [coughing up blood] by the cupful
    - his [varicose vein burst] and is [spraying], he takes thinners
    - I have von Willebrand disease and am [bleeding uncontrollably] after a tooth extraction
    - he is on Lovenox and has a [swelling belly], [back pain] and is [grey]
    - I am anticoagulated and [peeing thick blood] with clots and [feel faint]
    - he takes Brilinta and the toilet is [full of blood]
    - my [nose has poured] for an hour on warfarin and I am [choking on it]
    - he has hemophilia and his [neck is swelling] after a knock
    - I take rivaroxaban and [cracked my forehead] on the pavement
    - his [operation wound] is [streaming blood] and he is on clot medicine
    - my platelets are very low and [blood keeps welling] from my mouth, I am [woozy]
    - he is on dabigatran and lying in a [pool of blood] from his scalp
    - I take thinners for my heart valve and [cannot stem the bleeding]
    - he took extra warfarin and is [bleeding heavily] and [going cold]
    - my [calf is swelling tight] with blood on Eliquis and my [toes are numb]
    - he is on Xarelto and was in a [car crash], now [bruised and faint]
    - I have Christmas disease and a [deep gash] that [will not clot]
    - he takes clopidogrel and aspirin and is [throwing up clots]
    - only a little [bump on the head], but I take [warfarin] and feel sick
    - I'm on Xarelto and my [nose has been pouring] for an hour despite pinching it, and now the [room is swimming] when I stand
    - he takes tablets to thin his blood and has just [thrown up blood] all over the bathroom floor, he's [grey and clammy]
    - probably nothing, but I'm on apixaban and my [poo is like tar] since yesterday, and I go [rather woozy] getting out of the chair
    - he is taking Acitrom for his valve and now [blood is coming] in the motion, full commode is red and he has [severe giddiness]
    - I sliced my arm on the greenhouse glass and with the Coumadin it [just keeps gushing], right through every dishcloth I press on it
    - he doesn't want a fuss, but he's on dabigatran and has been sicking up what looks like [coffee grounds], and he's [white as paper]
    - I drink the medicine for thin blood and now I [cough red blood], one full cup already, my [legs have no power]
    - I hate to trouble anyone, only I take warfarin and I've passed three bowlfuls of [dark clots] from my back passage and feel [a little faint]
    - he is on apixaban, [bleeding heavily] and looking [pale and sweaty]
    - I take Coumadin and the [blood keeps pouring] despite an hour of pressure
  brief:
    - I'm on [warfarin], [bleeding heavily]
    - he's on [blood thinners], [hit his head]
    - '[blood thinners], [heavy bleeding]'
    - I take [blood thinners], [vomiting blood]
    - he takes [warfarin], [blood is pouring]
    - '[black stools] on [warfarin], faint'
    - I [hit my head] on [warfarin]
    - he's [bleeding badly] on [blood thinners]
  clinical:
    - '[hemorrhage] on warfarin'
    - '[head strike], anticoagulated'
    - '[hemophilia], [active bleed]'
    - '[melena] on DOAC'
    - '[AV fistula hemorrhage]'
    - '[INR 9] with [uncontrolled bleeding], needs reversal'
    - '[expanding hematoma] on rivaroxaban, [hypotensive], pale'
    - suspected [retroperitoneal bleed] on enoxaparin, lightheaded
    - '[major bleed], anticoagulated'
    - '[head injury] on thinners'
    - '[warfarin coagulopathy], [hemorrhage]'
    - '[ICH] on apixaban'
    - '[haemophilia], [head trauma]'
    - '[exsanguinating wound], DOAC'
    - '[DIC], [bleeding]'
    - '[massive epistaxis], anticoagulated'
    - '[rectus sheath haematoma], enoxaparin, [shocked]'
    - '[life-threatening bleed] on dabigatran, needs idarucizumab'
    - '[hemoptysis] large volume, on edoxaban'
    - DAPT, [GI haemorrhage], tachycardic
    - factor VIII deficiency, [iliopsoas bleed]
    - '[fall], [scalp hematoma], takes Coumadin'
    - vWD, [uncontrolled post-op bleeding]
    - '[bleeding] despite tourniquet, PCC requested'
    - '[major bleed], on thinners'
    - on dabigatran, [profuse bleeding] despite pressure, [presyncopal]
  extras: [pallor, dizziness, thirst, cold sweat, bruising]

- name: sickle cell crisis
  level: EMERGENCY
  system: blood
  ages: [3, 50]
  onset: hours
  pain: [8, 10]
  vitals: [tachycardia, fever]
  lay:
    - I'm in a [sickle cell crisis] and my home morphine isn't touching it
    - he has sickle cell and is [screaming with pain] in his legs and back
    - my [bones feel shattered], it's my [sickle] pain and the worst in years
    - he has sickle cell disease with [chest pain] and a [fever]
    - I'm [sickling] badly and it's getting [hard to breathe]
    - he's a sickler and has turned [very pale] with a [swollen hard belly]
    - I have SCD and [ten out of ten] pain in every joint
    - he lies very still in a [sickle crisis] but the [pain is unbearable]
    - the cold set off my [sickle cell] and I [can't walk for pain]
    - he has sickle cell anaemia and a [high temperature] with [shaking chills]
    - my [crisis] has spread to my ribs and hips and I'm [in agony]
    - he has sickle cell and his [hands are swollen] and he's [inconsolable]
    - my [sickle cell is flaring] and it feels like [glass in my veins]
    - he has sickle cell and is [writhing] despite his oxycodone
    - I am having a [pain crisis] in my spine and thighs, sickle cell again
    - he has sickle disease and one [side has gone weak]
    - I have HbSS and a [cough], [fever] and [tight chest]
    - his [spleen is suddenly huge], he has sickle cell and is [floppy]
    - I got dehydrated and my [sickle pain] is [off the scale]
    - he has sickle cell and is [sobbing] that his [arms are breaking]
    - my Dilaudid pills are useless against this [sickle attack]
    - he has SCD and is [breathing fast] with [low oxygen]
    - I ran out of hydroxyurea and am in a [full blown crisis]
    - he has sickle cell and is [burning hot] and [listless]
    - it is like [hammers on my bones], my sickle cell has never been worse
    - his [eyes are yellower] and he [can barely stand], he has sickle anemia
    - I have sickle cell and a [splitting headache] with [blurred vision]
    - he went swimming and now his [sickle pain] has him [howling]
    - my care plan says come straight in for this [severe sickle episode]
    - he has hemoglobin SC and [excruciating shoulder pain] and hip pain
    - after the flight my [cells are sickling] and my [whole body is agony]
    - he has sickle cell and [will not be touched], his [feet are swollen] and agonising
    - I look calm but my [sickle cell pain] is a nine and rising
    - he is [in crisis] with his sickle cell and [gasping] between cries
    - I've got [sickle cell] and after waiting at a freezing bus stop my [bones feel crushed], nothing in the cupboard is helping
    - he has [HbSS] and came out of the pool [howling], he won't let anyone touch his arms and can't stand up
    - I'm used to my [sickle] pain so I hate to bother you, but this time it's in my [chest] and I'm [short of breath]
    - he is a [sickling] patient and since night having [unbearable body pain] with fever, tramadol also is not working
    - I'm [sickling] bad y'all, [hips are on fire], took all the oxy my plan allows and I still can't get off the floor
    - he's lying very quietly, which is how he gets when his [sickle pain] is [ten out of ten], and his lips look pale
    - I have [drepanocytosis], the blood disease, and today the [pain is enormous] in ribs and spine, I cannot walk even to toilet
    - bit of a rough day with my [sickle cell], the [worst bone pain] I've had really, and the strong tablets have done nothing
    - I have sickle cell and [excruciating pain] all through my arms and spine
    - his [sickle pain] is [severe] and none of his medicines are working
  brief:
    - I'm having a [sickle cell crisis]
    - he's in [sickle crisis]
    - '[sickle cell], [severe pain]'
    - my [sickle cell pain] is [unbearable]
    - he has [sickle cell], [in agony]
    - '[sickle cell] and [chest pain]'
    - I have [sickle cell], [terrible pain]
    - his [sickle cell crisis] has started
  clinical:
    - '[sickle cell crisis]'
    - '[VOC]'
    - '[acute chest syndrome]'
    - HbSS, [fever]
    - '[splenic sequestration]'
    - SCD, [vaso-occlusive pain] 10/10, failed home opioids
    - sickle cell, [CP], [hypoxic], new infiltrate
    - '[SCC], [severe limb pain], prior exchange transfusion'
    - '[vaso-occlusive crisis]'
    - '[sickle cell pain]'
    - '[sickle crisis]'
    - '[aplastic crisis], HbSS'
    - '[SCD pain crisis]'
    - '[sickle chest syndrome]'
    - '[acute sickle episode]'
    - '[VOE], severe'
    - HbSC, [severe bone pain], needs parenteral opioids
    - sickle cell, [priapism] 4 hours
    - '[dactylitis], [febrile], known sickler'
    - SCA, [hemiparesis], ?stroke
    - '[hyperhaemolysis], sickle patient, Hb dropping'
    - sickle beta thalassemia, [pain 10/10]
    - '[sequestration crisis], [splenomegaly], [pallor]'
    - Hb SS disease, [dyspnea], [rib pain]
    - '[sickle crisis], [severe pain]'
    - known HbSS, [generalised bone pain] 9/10, [febrile]
  extras: [yellow eyes, exhaustion, nausea, sweating, thirst]

- name: possible leg clot
  level: URGENT
  system: blood
  ages: [22, 90]
  onset: days
  pain: [3, 7]
  lay:
    - one [calf is swollen] and [tender] since my flight, breathing is fine
    - his left [leg is bigger] than the right and feels [warm]
    - I have a [cramp that won't go] behind my knee and the [leg looks puffy]
    - he had a knee replacement and now that [calf is tight] and red, no chest pain
    - I've had a [DVT] before and my [leg aches] the same way
    - his doctor wants an ultrasound today for a possible [clot in his leg]
    - I'm on the pill and one [lower leg is throbbing] and [swelling]
    - he drove for two days and has a [hot heavy calf] on one side
    - my [arm has swollen] on the side of my PICC line, fingers are pink
    - he has a [hard red cord] running up his inner thigh that's [sore]
    - I think I have a [thrombosis], one [ankle and shin] blew up with no injury
    - he's been stuck in bed and one [thigh is swollen], he isn't breathless
    - the [back of my leg] is [sore and swollen] though I never hurt it
    - his one [calf feels hard] and hot after a long train journey
    - my [shoe will not fit] on one side and that [calf aches]
    - he came out of plaster and the [leg is puffy] and [painful], breathing normal
    - pulling my toes up gives a [deep calf pain] and the [leg is warm]
    - his right [calf] measures an inch more and is [tender] to squeeze
    - I have factor V Leiden and a new [ache] and [swelling] behind one knee
    - he is on chemo and one [leg has swelled up], his chest feels fine
    - my [varicose vein] has turned [hard and hot] right up the thigh
    - he has a [charley horse] that has lasted days and the [calf is enlarged]
    - I take estrogen and my left [leg is tight], [shiny] and reddish
    - his physio stopped the session, worried about a [deep vein clot]
    - my [d-dimer was raised] and my [leg hurts], so they want a doppler
    - he is limping on one [fat tender leg] since his hospital stay
    - my finger leaves a [dent] in one [swollen shin] and the calf is sore
    - he has [bulging surface veins] and [swelling] in a single aching leg
    - after weightlifting my whole [arm is heavy] and [swollen], I am not breathless
    - he stopped his thinners and the [leg swelling] and [soreness] have returned
    - I am worried about a [blood clot], my [calf burns] and looks bigger
    - he has [phlebitis] creeping toward his groin and it hurts to stand
    - since my operation one [leg feels full] and [throbs], foot is warm and pink
    - he sat gaming all weekend and now has [one swollen painful calf]
    - I drove the truck fourteen hours straight and now my right [calf is tight] and [hot], no chest pain or anything
    - he came out of plaster on Monday and that [lower leg has puffed up] so much his slipper won't go on
    - I thought I'd pulled a muscle but I've done no sport, and one leg is [throbbing behind the knee] and looks [fatter]
    - he is having [swelling in one leg] after the overnight bus journey, with [calf pain] on walking, breathing is normal
    - my jeans are [snug on one side] only and there's a [deep cramp] in that calf that stretching hasn't shifted for two days
    - he's been laid up in bed all week and his left [shin is shiny] and [swollen], he winces when I squeeze the back
    - since the airplane my one [leg is thick] and [more red] than the other, it pulls when I climb stairs but I breathe good
    - I had a clot years ago and this [heavy aching calf] feels just the same, my sock has left a [deep dent]
    - my right [calf hurts] to walk on and is [an inch thicker] than the other
    - he has [swelling in one leg] with a [deep ache] and might have a blood clot
  brief:
    - my [calf is swollen] and [painful]
    - he has [one swollen painful leg]
    - '[possible leg clot]'
    - I think I have a [DVT]
    - his [calf] is [hot and swollen]
    - '[swollen calf] after a flight'
    - I might have a [leg clot]
    - his [left calf] is [swollen and sore]
  clinical:
    - r/o [DVT]
    - '[unilateral leg swelling]'
    - '[calf pain], [swelling]'
    - '[LLE edema], tender'
    - '[DVT] on ultrasound'
    - '[R calf tenderness] post flight, no CP or SOB'
    - '[swollen warm leg], raised d-dimer, pulses intact'
    - '[thrombophlebitis] extending above knee, needs duplex'
    - '[deep vein thrombosis]'
    - suspected [leg clot]
    - '[unilateral calf swelling]'
    - '[RLE swelling], [pain]'
    - '[popliteal vein thrombus]'
    - '[upper extremity DVT]'
    - '[swollen leg], one side'
    - '[venous thrombosis], leg'
    - '[Homans positive], Wells 3, eupnoeic'
    - '[asymmetric pitting oedema], recent immobilisation'
    - '[calf girth increased] 4 cm, tender'
    - '[palpable cord], [erythema], for venous Doppler'
    - post TKR, [tense calf], sats normal
    - '[catheter-associated thrombosis], [arm edema]'
    - ?[DVT] vs ruptured Baker's cyst
    - '[femoral vein clot], start anticoagulation, stable'
    - suspected [deep vein thrombosis]
    - '[L calf swelling] 3 cm, recent surgery, denies dyspnea'
  extras: [warm skin, leg heaviness, redness, limp, prominent veins]

- name: symptomatic anaemia
  level: URGENT
  system: blood
  ages: [16, 92]
  onset: weeks
  vitals: [tachycardia]
  lay:
    - my [hemoglobin is 7.8] and I'm [wiped out], they said I may need a transfusion
    - he is [white as a sheet] and [exhausted], with no bleeding that we've seen
    - I'm [very anaemic] and get [dizzy] climbing the stairs
    - his [blood count has dropped] again and he's due a top-up today
    - the iron pills aren't working and I'm [too tired] to stand in the shower
    - he has a marrow disorder and is [pale] and [flagging], like before his last transfusion
    - my doctor sent me over for [low blood] and I feel [weak] but okay sitting
    - he looks [washed out] and slightly [yellow] and his count is down
    - I have thalassemia and my [levels have fallen], I can hear my pulse whooshing
    - he is covered in [unexplained bruises] and is [tired all the time]
    - my [anemia is worse] and I'm [lightheaded] walking, no chest pain
    - his [red cells are low] after chemo and he's [worn out], no fever
    - my [iron is very low] and I get [giddy] just making the bed
    - he is [pasty] and [drained] and his doctor says he needs blood today
    - I was sent for [two units of blood] because I am so [run down]
    - his lips and [eyelids are pale] and he [tires] after a few steps
    - I crave ice, feel [feeble], and my [haemoglobin has dropped] to eight
    - he has kidney disease and his [anaemia] has left him [too weak] to shop
    - my [legs are like jelly] and the clinic says my [count is low]
    - he has [no colour] and [sleeps all day], but wakes and talks sensibly
    - months of heavy blood loss have stopped but I am [anemic] and [woozy]
    - his [hematocrit is down] to 23 and he feels [sluggish] and cold
    - I have [pernicious anaemia] and am now [unsteady] and [exhausted]
    - he relies on transfusions and is overdue, looking [waxy] and [weary]
    - my [heart thumps] on hills and my [blood is low], fine when resting
    - he has [tiny red dots] on his legs and is [pale] and [listless], no fever
    - since my gastric bypass I am [badly anaemic] and get [head rushes] standing
    - the nursing home says his [Hb has slipped] and he is [more frail]
    - my body is [destroying red cells] again and I feel [shattered]
    - he has been [ghostly] and [fatigued] since surgery and his count came back 7.4
    - I have [no energy], [pounding ears] and bloods showing marked [anemia]
    - his myeloma has made him [anaemic] and he [needs a rest] halfway upstairs
    - my [nails are white], I am [weak all over], and they want me crossmatched
    - he is [peaky] and [lightheaded] with [low red cells], stools are normal
    - the surgery rang to say my [blood count] has dropped a lot and to be seen today, which explains why the [stairs wipe me out]
    - he's gone the [colour of candle wax] and has to [rest halfway] to the mailbox, though he's comfortable sitting and has no chest pain
    - my report came with [very low haemoglobin] and I am having [giddiness on standing] and too much weakness, no bleeding from anywhere
    - I quit my iron pills months ago and now I'm [ghost pale] and so [drained] I had to sit down in the shower this morning
    - his [inner eyelids are white] and he's [too tired] to get dressed without a break, last time he was like this he needed two bags of blood
    - my [heart thumps] just carrying the laundry and my gums have no colour, it settles when I sit but the lab flagged my [blood as low]
    - he has kidney trouble and missed his injections for the blood, this week he's [washed out] and [woozy] whenever he walks about, but thinking clearly
    - doctor say my [red cells too low], since three days I am [so weak] I cannot go to work, lying down I breathe okay
    - I'm [pale] and [drained] and was told my count is low enough to need blood
    - he has [bad anaemia] and gets [woozy] on his feet, comfortable at rest
  brief:
    - I'm [very anemic] and [dizzy]
    - he's [anemic], [weak and dizzy]
    - '[low blood count], [very weak]'
    - I may need a [transfusion]
    - he's [very pale] and [exhausted]
    - '[bad anemia], [getting weaker]'
    - my [anemia] is [much worse]
    - he's [badly anemic] and [lightheaded]
  clinical:
    - '[anemia]'
    - '[low Hgb], stable'
    - '[symptomatic anaemia]'
    - '[needs transfusion]'
    - '[pallor], [fatigue]'
    - '[Hb 7.6], [lightheaded], no active bleeding, sent by PCP'
    - MDS, [low H&H], for 2 units PRBC
    - '[easy bruising] and [fatigue], needs FBC today'
    - '[low hemoglobin]'
    - '[iron deficiency anemia], symptomatic'
    - '[transfusion request]'
    - '[haemolytic anaemia], stable'
    - '[low hematocrit]'
    - '[pancytopenia], afebrile'
    - '[anemia], [weakness]'
    - '[low blood count]'
    - '[Hgb 7.2], [exertional fatigue], normotensive'
    - '[conjunctival pallor], [dizziness], no melaena'
    - '[microcytic anaemia], [lassitude], for crossmatch'
    - '[anemia of CKD], worsening, [tired]'
    - '[transfusion-dependent] thalassaemia, overdue, [lethargic]'
    - '[macrocytic anemia], [malaise], type and screen'
    - '[chemo-induced anaemia], [postural lightheadedness]'
    - '[petechiae], [pale], needs CBC today'
    - '[low hemoglobin], [tired]'
    - '[worsening IDA], Hb 78, [exertional fatigue], no melena'
  extras: [cold hands, headache, brittle nails, ice craving, sore tongue]

- name: abnormal test result needing same-day review
  level: URGENT
  system: blood
  ages: [20, 92]
  onset: none
  lay:
    - my doctor said my [kidney numbers have worsened] and to get them rechecked today
    - his [liver tests are high] and the clinic wants him seen this afternoon
    - I was told my [potassium is low] and I might need a drip
    - he has a [raised white count] and they want to find the infection today
    - the nurse rang about [abnormal blood work] and said not to leave it until tomorrow
    - his [sodium has dipped] to 127, he's clear-headed but they sent him in
    - my scan showed a [mass] and I was asked to come in today for more tests
    - he has [fluid beside his lung] on the x-ray, though he's breathing comfortably
    - my [INR is 6.5] and I'm not bleeding, the warfarin clinic sent me
    - his [blood is too thin] on today's test, no bleeding or falls
    - I took my [blood thinner twice] by mistake and was told to get a level now
    - his [platelets have fallen] to forty and the specialist wants a repeat today
    - my [creatinine has jumped] and the GP wants me on fluids today
    - his [calcium is raised] and they asked him to attend this evening
    - the office called about my [electrolytes being off] and said get seen today
    - his [inflammation markers] are [very high] and nobody knows why yet
    - my [potassium is 5.9] and they want a repeat and heart tracing today
    - his [bloods look dehydrated] and the doctor says he needs a drip
    - my urine grew a [resistant bug] and they said come today for different antibiotics
    - his x-ray was reread and shows a [missed fracture], so they called him back
    - my [magnesium came back low] and I need an infusion this afternoon
    - his [muscle enzymes are up] on statins and they want him checked today
    - my [white cells are low], no fever, but haematology wants me seen today
    - his ultrasound shows a [swollen kidney] and they want him reviewed before tonight
    - my [transplant drug level] is [too high] and needs rechecking within hours
    - his [sugar was 400] on the lab test, he feels okay, they said today
    - there is a [shadow on my lung] and they want a CT today
    - his [kidney function has dipped] since the water tablets and cannot wait till Monday
    - my [thyroid is very overactive] on the bloods and they want me assessed today
    - his [pancreas enzymes are elevated] and the practice told him to go in
    - I got a voicemail saying my [labs are concerning], come in by tonight
    - his pre-op tests were [out of range] and need same day attention
    - my [clotting time] is [too long], nothing is bleeding, but they want me in
    - his scan found a [pocket of fluid] that needs looking at today
    - the surgery left a voicemail saying my [blood count has dropped] and I must be seen today, I only feel a bit washed out
    - his warfarin nurse phoned to say the [blood is too thin] and he needs checking within two hours, he isn't bleeding anywhere
    - I was at the grocery store when my doctor called about [low sodium] on my labs and said get it repeated this afternoon
    - my report shows [creatinine has increased] a lot from last month, doctor has advised to come today itself, I am passing urine normally
    - he feels alright and is out in the shed, but the GP says his [calcium is raised] and it can't wait until tomorrow
    - laboratory sent message that my [platelets are low] and a doctor must see me this same day, I have no bruise or blood
    - my monitoring bloods for the arthritis tablets show my [liver's gone haywire], and the nurse wants me in before lunch
    - his scan this morning showed a [swollen kidney] and the radiologist told him to get assessed in the next couple of hours
    - I was phoned about [bad lab results] that need repeating today, I feel alright
    - his [creatinine has jumped] and his doctor wants him given fluids today
  brief:
    - my [abnormal bloods] need [checking today]
    - his [kidney tests] are [much worse]
    - '[abnormal results], doctor said [come today]'
    - my [potassium is low], [recheck today]
    - his [liver tests] are [very high]
    - '[bad blood results], [same-day review]'
    - my [kidney results] need [rechecking today]
    - he needs [abnormal labs] [repeated today]
  clinical:
    - '[abnormal labs]'
    - '[Cr above baseline]'
    - '[supratherapeutic INR], no bleeding'
    - '[abnormal CT], stable'
    - '[deranged LFTs]'
    - '[hypokalemia] 2.9, ECG normal, sent for repletion'
    - '[leukocytosis] on outpatient CBC, well appearing, for workup'
    - '[INR 7] on warfarin, asymptomatic, needs vit K review'
    - '[abnormal blood results]'
    - '[AKI] on labs'
    - '[elevated creatinine]'
    - '[electrolyte imbalance]'
    - '[abnormal imaging]'
    - '[transaminitis]'
    - '[thrombocytopenia], not bleeding'
    - '[moderate hyponatremia], alert'
    - '[K 5.8], ?haemolysed, repeat today'
    - '[CRP 180], source unclear, obs stable'
    - '[hypomagnesaemia], for IV replacement'
    - '[raised CK], same day review'
    - '[ESBL urine culture], recalled, afebrile'
    - '[new hydronephrosis] on outpatient US'
    - '[falling eGFR], PCP wants evaluation today'
    - '[corrected calcium 3.0], oriented, for fluids'
    - '[abnormal bloods], GP referral'
    - '[AKI] on clinic labs, K normal, passing urine'
  extras: [tiredness, mild nausea, low appetite, worry, leg cramps]

- name: stable transfer or referral
  level: URGENT
  system: general
  ages: [8, 92]
  onset: none
  lay:
    - the walk-in centre sent me over for a [scan today] that they can't do there
    - he was transferred with a [broken ankle] for the bone doctors and is comfortable
    - I've come from the local hospital with [gallstones] to see a surgeon, pain is controlled
    - he was sent from the clinic for [antibiotics by drip] for his leg
    - another hospital found a [kidney stone] and has no urologist, so I drove here
    - he is stable but was moved here for an [MRI] of his back today
    - my doctor gave me a letter to be [admitted for tests] this afternoon
    - he came from the rehab unit because his [feeding tube is blocked]
    - I was referred across with [early appendicitis] and I'm feeling not too bad
    - his [PICC line won't flush] and the infusion center sent him for a new one
    - the minor injuries unit sent me to the hand team for a [cut tendon]
    - he was brought over to have an [abscess drained], awake and chatting
    - my GP rang ahead and the [medical team] is [expecting me] for assessment today
    - he was moved here with a [broken wrist] that needs pinning, pain is settled
    - the clinic has no ultrasound so they [sent me for imaging] this afternoon
    - he came by patient transport with [pneumonia] for a ward bed, breathing comfortably
    - my dentist sent me to the [jaw surgeons] today for a [fracture]
    - his [kidney drain fell out] and the care home sent him for another
    - the other hospital has no plastic surgeon for my [deep hand cut], bleeding controlled
    - he was referred in for [IV fluids] and monitoring, sitting up and cheerful
    - my cancer nurse arranged for me to be [admitted today] for [pain control]
    - he needs his [suprapubic catheter replaced] today and the district nurse could not
    - I was sent on with a [kidney infection] for [intravenous treatment], feeling steady
    - he was brought across for a [specialist opinion today] on his [swollen knee]
    - the freestanding ER sent me over to [stay overnight] for observation
    - his [dialysis line is blocked] and they sent him to have it changed today
    - my foot clinic wants me [brought in] for an [infected ulcer], no fever
    - he was transferred to the children's ward for an [elbow operation], comfortable in a splint
    - the out of hours doctor told me to attend the [surgical assessment unit]
    - his [surgical drain has stopped] and the surgeon asked to see him here today
    - I was driven over with [diverticulitis] because they had no beds, I am stable
    - he was sent by the prison doctor for [x-rays and bloods] today
    - the optician sent me to see the [eye doctor today] about an [inflamed eye]
    - his [nose feeding tube] came out and must be [put back] before his next feed
    - my GP examined me this morning and gave me a [letter for the surgeons] so I get [seen this afternoon] though I'm fairly comfortable
    - he's come across from the cottage hospital with his [wrist in a splint] because the [fracture needs setting] today, the pain is controlled
    - urgent care had no ultrasound tech so they [sent me over] to get my [swollen calf scanned] today, my breathing is fine
    - the village clinic doctor has [referred him] for [admission and drip] today itself, he is stable and sitting comfortably in the waiting hall
    - I was told by minor injuries to come straight here for the [hand specialist] to [repair a tendon], it's dressed and not bleeding
    - he has been [moved by patient transport] for [antibiotics by vein] that the nursing staff can't give there, and he's awake and settled
    - the optician phoned ahead and said the [eye doctor on call] should [check me within hours], I've brought the note and feel okay
    - his family doctor arranged a [same day review] with the medical team after a [chest x-ray], he walked in from the car park himself
    - I've been sent from a smaller hospital for a [specialist opinion] today, I'm stable
    - he was transferred for a [wrist operation] and is settled after painkillers
  brief:
    - I was sent for an [urgent scan]
    - he's transferred with a [broken ankle]
    - '[stable transfer] for [surgery today]'
    - my doctor wants me [admitted today]
    - he needs a [specialist today]
    - '[same-day referral] from the clinic'
    - I'm referred to the [surgeon today]
    - he was sent for [admission], stable
  clinical:
    - stable transfer, [ortho consult]
    - '[cellulitis], transfer'
    - referred for [same day CT]
    - '[blocked PICC]'
    - '[direct admit], stable'
    - from OSH by private car, [cholelithiasis], for surgical eval
    - clinic referral for [IV abx], vitals stable, ambulatory
    - SNF sent for [G-tube replacement], otherwise at baseline
    - '[transfer for admission], stable'
    - '[surgical consult], transfer'
    - '[GP referral], same day'
    - '[nephrostomy tube displaced]'
    - '[transfer for MRI], stable'
    - '[pyelonephritis], transfer'
    - '[port malfunction]'
    - BLS transfer, [tibia fracture], neurovascularly intact
    - '[medically expected], NEWS 0, for workup'
    - '[ureteric stone], urology accepted, comfortable'
    - '[mandible fracture], OMFS referral, airway fine'
    - '[osteomyelitis], sent for admission, afebrile'
    - '[J-tube clogged], from nursing facility'
    - '[lateral transfer] for bed capacity, stable'
    - '[plastics referral], flexor injury, bleeding controlled'
    - '[ankle fx], transfer'
    - transferred for [urology review], [ureteric stone], pain controlled
  extras: [tiredness, mild nausea, hunger, soreness, worry]

- name: mildly abnormal or planned blood test
  level: ROUTINE
  system: blood
  ages: [14, 88]
  onset: none
  lay:
    - my [iron is slightly low] and I want to know which tablets to buy
    - he needs his [yearly blood work] done and feels perfectly well
    - the app flagged one result in red and I panicked, it's [low vitamin D]
    - he is here for his regular [B12 injection]
    - I was turned away from donating for [borderline anemia] but I feel fine
    - his letter says one [liver value is borderline] and to repeat it in three months
    - I'd like a [copy of my results], they told me everything was normal
    - he has [mild anaemia] that's improving on supplements and needs a recheck
    - I want to find out my [blood group] before I travel
    - he carries the [sickle trait], has no symptoms and would like some advice
    - my scan mentioned a [harmless cyst] and I'd like it explained
    - his [sample was lost] so he needs the screening test drawn again
    - my [cholesterol] is [a bit high] and I would like diet tips
    - he has come fasting for his [scheduled blood test]
    - the portal says I am [prediabetic] and to recheck in six months
    - his [ferritin] is [a touch low] but he has plenty of energy
    - I need [bloods for insurance] and have nothing wrong with me
    - he is due his [thyroid level check] and feels the same as ever
    - my [folate is slightly under] and they suggested a vitamin
    - he needs [immunity titers] drawn for his new job
    - one [white cell number] was [barely outside range] and my doctor is unconcerned
    - his [tube clotted] at the lab so they asked for another sample whenever convenient
    - I have a form for [pre-op bloods] before next month's cataract surgery
    - he is booked for his usual [venesection] for high iron
    - I would like a [general health panel] just for peace of mind
    - his [uric acid] is [marginally up] with no joint pain
    - my [kidney result is unchanged] from last year and I want it explained
    - he needs his three monthly [methotrexate monitoring] and has no side effects
    - I googled my [slightly high platelets] and scared myself, the GP says repeat in spring
    - he has [thalassaemia trait] and wonders what small red cells mean
    - my [A1c is due] and my sugars have been steady
    - he wants his [lipids rechecked] after losing some weight
    - I just need a [lab slip] reprinted for my annual screening
    - his [finger prick lead screen] is due and he is healthy
    - the surgery texted to say my [cholesterol is a touch high] and to book a chat sometime, I feel right as rain
    - I've been up all night googling because my [vitamin D] came back [just under range], I have no symptoms but is it cancer
    - he is due for his six monthly [thyroid test], he takes the tablet daily and has no complaints as such
    - my new employer wants [routine labs] before I start next month, could I get a slot before work one morning
    - he had a heart attack nine years ago and has been great since, he only needs his [annual bloods] booked in
    - in company health checkup my [sugar came borderline], kindly advise on diet and when to repeat the report
    - I nearly died when I saw a red flag on the portal, but the nurse says my [B12 is barely low] and I feel normal
    - his [liver test] was [very slightly off] after the holidays and the doctor asked for a repeat in three months, he's at work as usual
    - my check-up showed [slightly low ferritin] and there's no rush, they said
    - he has come for a [planned blood test] and has no complaints
  brief:
    - my [iron is a bit low]
    - he needs [routine blood work]
    - '[low vitamin D]'
    - I'm due my [yearly blood test]
    - his [cholesterol is slightly high]
    - '[slightly low iron]'
    - my [vitamin D] is low
    - he's due [repeat routine bloods]
  clinical:
    - '[lab draw]'
    - '[results review]'
    - '[mild iron deficiency]'
    - '[B12 shot]'
    - '[repeat CBC], well'
    - '[Hb 11.4] on screening, asymptomatic, diet advice'
    - '[borderline TSH], no sx, recheck in 3 months'
    - incidental [simple cyst] on US, benign, wants explanation
    - '[phlebotomy]'
    - '[fasting lipids]'
    - '[screening bloods]'
    - '[HbA1c check]'
    - '[vitamin D insufficiency]'
    - '[pre-employment labs]'
    - '[venipuncture] only'
    - '[mild hyperlipidemia]'
    - '[low-normal ferritin], no complaints'
    - '[ALT minimally raised], repeat 12 weeks'
    - '[DMARD monitoring], well'
    - '[annual U&E], scheduled'
    - '[specimen recollection], screening sample insufficient'
    - '[impaired fasting glucose], lifestyle counselling'
    - '[thalassemia minor], asymptomatic, information only'
    - '[serology titres] for college entry'
    - '[annual bloods]'
    - '[low vit D] on labs, feels well, needs supplement'
  extras: [slight tiredness, dry skin, brittle nails, needle nerves, mild worry]

- name: blood thinner check or small bruise
  level: ROUTINE
  system: blood
  ages: [40, 92]
  onset: none
  lay:
    - I'm due my [INR check] and have had no bleeding
    - he needs [more warfarin] as he'll run out next week
    - I take aspirin and have a [coin-sized bruise] where I bumped the table
    - he wants to know whether to [pause his apixaban] for a dental cleaning
    - I [forgot one dose] of my blood thinner and feel completely normal
    - he has [little purple marks] on his belly from the heparin jabs, as expected
    - I bled everywhere from a [shaving nick] but it stopped in five minutes
    - his [INR is 3.2], only just over, and he needs his dose sheet
    - I'd like to [switch blood thinners] so I can stop the finger pricks
    - he has a [fading bruise] from his blood test and is on Plavix
    - I had a clot years ago and want [advice about flying], legs are fine
    - he asks [which foods to avoid] while he is on Coumadin
    - I need [test strips] for my home INR machine
    - he has a [thumbprint bruise] on his shin from the bedpost, takes Eliquis
    - can I have [a glass of wine] while taking rivaroxaban
    - his [yellow warfarin book] is full and he needs another
    - my [Pradaxa prescription] is due for renewal and all is well
    - he took his [thinner three hours late] and wonders if that matters
    - I want to know [which painkillers are safe] with my anticoagulant
    - he has a [tiny purple spot] on his hand from gardening, not growing
    - my [clotting number] was in range and I need my next appointment
    - he asks [how long to stay] on his clot tablets, feeling fine
    - a [paper cut] bled a bit longer on clopidogrel but has sealed
    - his [old bruise] is turning [green and yellow] and shrinking
    - I need a [sharps bin] for my Lovenox syringes
    - he is due his [yearly kidney test] for edoxaban, no problems
    - Xarelto costs too much and I would like a [cheaper thinner]
    - he wants an [anticoagulant alert card] for his wallet
    - I saw a [speck of pink] once after flossing, nothing since, on aspirin
    - he needs [instructions on stopping] warfarin before a planned colonoscopy
    - I have a [small black and blue] from the pressure cuff, otherwise fine
    - he wonders whether [spinach and cranberry] will upset his levels
    - my [INR is 1.9] and I feel well, just need the dose tweaked
    - he wants to know if he can [get a tattoo] on thinners
    - I caught my forearm on the gate and have a [coin sized bruise] that's already yellowing, just mentioning it as I take apixaban
    - he missed his [warfarin clinic] slot because the bus didn't turn up and wants to rebook, his last few results were spot on
    - kindly book my monthly [clotting test], I am taking Acitrom regularly at the same dose and there are no complaints as such
    - the leaflet for my Xarelto frightened me about haemorrhage, but all I have is one [tiny purple mark] where the watch strap pinched
    - he has a dental cleaning next month and wants to ask whether to [pause his Eliquis] beforehand, he's feeling perfectly well
    - I nicked my chin shaving and thought I'd bleed to death on these thinners, but the [little cut stopped] in three minutes with tissue
    - I take pill for thin blood and want to know [about eating spinach], also to make my [regular control], I feel good
    - he's anxious about a [thumbprint bruise] left by last week's blood draw because of his warfarin, it's fading and there's no bleeding anywhere
    - I need my [anticoagulant refilled] and have no problems with it
    - he is on thinners and has one [small bruise] on his shin that isn't growing
  brief:
    - I need my [INR checked]
    - he has a [small bruise]
    - '[routine warfarin check]'
    - I need a [warfarin refill]
    - he's due his [INR test]
    - '[tiny bruise] on the arm'
    - got a [little bruise]
    - he needs his [blood thinner refilled]
  clinical:
    - '[INR check]'
    - '[warfarin refill]'
    - '[anticoag clinic] visit'
    - '[small bruise], on ASA'
    - '[DOAC question]'
    - '[PT/INR due], last therapeutic, no bleeding or falls'
    - '[injection site bruising] from LMWH, minor, well'
    - '[missed one dose] Xarelto, asymptomatic, wants advice'
    - '[anticoagulation review]'
    - '[Coumadin level], scheduled'
    - '[apixaban renewal]'
    - '[minor contusion], shin'
    - '[protime check]'
    - '[senile purpura]'
    - '[warfarin counselling]'
    - '[enoxaparin teaching]'
    - '[INR 2.5], in range, dosing only'
    - '[resolving ecchymosis] 2 cm, on clopidogrel'
    - '[bridging plan] for elective procedure'
    - '[NOAC annual review], no bleeding'
    - '[venepuncture bruise], small, non-expanding'
    - '[POC INR], stable dose, well'
    - '[antiplatelet query] before dental work'
    - '[late dabigatran dose], no symptoms'
    - '[Eliquis Rx] renewal'
    - '[warfarin dosing review], INR in range, no complaints'
  extras: [thin skin, dry skin, mild worry, stiff knees, slight tiredness]

- name: varicose veins and minor circulation trouble
  level: ROUTINE
  system: blood
  ages: [22, 88]
  onset: weeks
  pain: [0, 3]
  lay:
    - my [varicose veins] ache after a long shift on my feet
    - he has [ropey veins] on both legs and would like them treated
    - both my [ankles puff up] a little in hot weather and go down overnight
    - his [fingers go white] in the cold and pink up again indoors
    - my legs look horrific with all these [spider veins], they don't hurt
    - he needs measuring for new [compression stockings]
    - I've always had [cold feet] in bed, the colour is normal
    - he gets itchy [chilblains] on his toes every winter
    - my [legs feel heavy] by evening and better once I put them up
    - he has had the same [calf ache] after a mile's walk for a year, gone with rest
    - my [Raynaud's] is a nuisance in the freezer aisle, no sores
    - he has [sock marks] on both legs at bedtime and feels well
    - I have [bulging blue veins] on my calves that I have had for years
    - he has [thread veins] round his ankles and asks about laser
    - my [feet swell slightly] on both sides after sitting at my desk all day
    - his [knotty leg veins] [itch] a little in the evening
    - I have [poor circulation] and need two pairs of socks, always have
    - he has [brown staining] on both shins from old vein trouble, skin unbroken
    - my [fingertips turn bluish] holding a cold drink and recover in minutes
    - his [support socks] have gone baggy and he wants replacements
    - my legs look like a [road map of veins] and I hate wearing shorts
    - he has a [squiggly vein] behind his knee, soft and painless
    - both my [legs get tired] and achy from hairdressing, fine after a rest
    - his [hands are always chilly] but pink and work normally
    - I want to ask about [vein injections] before the summer
    - his [toes go red] and [tingly] coming in from the snow, then settle
    - my skin looks [lacy] when I am cold and clears when I warm up
    - he had his [veins stripped] years ago and a few have come back
    - I get [cankles] on both sides after salty food, gone by morning
    - his [foot falls asleep] when he crosses his legs and wakes straight up
    - I have [broken capillaries] on my thighs that cause no bother
    - he has [worm-like veins] that flatten when he lifts his legs
    - my [mild lymphoedema] is no different and I need a new sleeve
    - he wants [exercises for circulation] as his legs feel sluggish on night shifts
    - I've been hairdressing for years and the [knotty blue veins] behind my knees feel [heavy] by closing time, fine once my feet are up
    - he has [wiggly veins] down his calf that itch in warm weather, he still plays eighteen holes every Saturday
    - I read about clots and frightened myself, but my [bulging veins] have looked the same for years, with no swelling, heat or pain
    - from many years I am having [prominent veins] in both legs due to standing duty, kindly suggest which stockings to purchase
    - his [toes get chilly] and pale every winter at the allotment, and they pink up again as soon as he's indoors
    - these [spider veins] on my thighs look like a road map and I could die of embarrassment at the beach, they don't hurt
    - in evening my socks leave [small marks] on both ankles and [legs feel tired], in morning all is normal, like this since years
    - he's fretting that his [lumpy leg veins] will burst someday, though they have never bled and he walks the dog for miles
    - I have [bulging leg veins] that have been there for years and itch a bit
    - his [varicose veins] are slowly getting more noticeable, no redness or swelling
  brief:
    - I have [varicose veins]
    - he has [spider veins]
    - '[achy varicose veins]'
    - my [feet get cold] in winter
    - his [varicose veins] [itch]
    - '[mild chilblains]'
    - I want my [spider veins] treated
    - he has [mild varicose veins]
  clinical:
    - '[varicose veins]'
    - '[Raynaud''s], stable'
    - '[perniosis], mild'
    - '[spider veins], cosmetic'
    - '[compression hose] fitting'
    - chronic [venous insufficiency], no ulcer, calves soft
    - '[mild dependent edema] bilat, resolves overnight, no SOB'
    - '[cold hands] for years, pulses normal, good cap refill'
    - '[varicosities]'
    - '[telangiectasia], legs'
    - '[reticular veins]'
    - '[venous stasis], chronic'
    - '[benign acrocyanosis]'
    - '[sclerotherapy enquiry]'
    - '[primary Raynaud phenomenon]'
    - '[haemosiderin staining], bilateral, skin intact'
    - '[stable claudication], unchanged, no rest pain'
    - '[saphenous reflux], elective vein referral'
    - '[gravitational ankle oedema], symmetrical, longstanding'
    - '[TED stockings] remeasure'
    - '[leg heaviness], CEAP C2, non-tender'
    - '[varicose eczema], mild, needs emollient'
    - '[chronic lymphedema], baseline, garment review'
    - '[aching varicosities]'
    - longstanding [prominent leg veins], nontender, wants referral
  extras: [itchy shins, night cramps, dry skin, tired legs, skin staining]

- name: troublesome minor bleeding on blood thinners
  level: URGENT
  system: blood
  ages: [45, 94]
  onset: hours
  lay:
    - I'm on warfarin and my [gums keep oozing], only a little and I feel well
    - he takes Eliquis and a small [cut keeps seeping] through the plaster
    - my [urine has turned pink] since starting Xarelto, no clots or dizziness
    - he is on blood thinners and has [big new bruises] on both arms without knocks
    - I've had three [short nosebleeds] today and I take an anticoagulant
    - his [skin tear is trickling] on and off, he's on apixaban and otherwise fine
    - I take Coumadin and have a [painful lump] of [bruising] where I bumped my calf
    - he started antibiotics on top of warfarin and now [bruises everywhere], no faintness
    - my [biopsy site is weeping] blood slowly and I'm on clot tablets
    - he takes Plavix and the dressing shows [fresh spots of blood] every hour
    - I'm on heparin shots and a [hand-sized bruise] has come up on my thigh
    - his shaving [nick restarts] whenever he lets go, he's on thinners and a good colour
    - my [tooth socket] is still [oozing] slowly and I take apixaban
    - he is on Pradaxa and a [scratched mole] has [dribbled blood] all afternoon
    - I [bit my tongue] on warfarin and it keeps [bleeding a little]
    - his [nose drips blood] on and off, he takes edoxaban and feels steady
    - I take thinners and my [knuckle cut reopens] and leaks through each Band-Aid
    - he has [rusty coloured pee] on Coumadin, passing it easily
    - my [stitches are leaking] a bit of blood and I am on Lovenox
    - he takes rivaroxaban and a [goose egg] on his shin is [slowly growing]
    - new [purple patches] keep appearing on my trunk since my warfarin was increased
    - he clipped a toenail short and it [will not quite clot], he takes Brilinta
    - I wake with [blood on my pillow] from my gums, taking Eliquis, otherwise well
    - his [piles spot blood] every day since starting anticoagulants, small amounts, no dizziness
    - my [whole forearm is bruised] from a light knock, I take dabigatran
    - he is on warfarin and his [knee is puffy] and [bruised] after kneeling
    - my [injection site] has been [seeping] for hours since the heparin shot
    - he has [blood blisters] in his mouth and takes thinners, feels fine
    - my [cat scratch] is still [beading with blood] hours later on Xarelto
    - his [leg ulcer bleeds] lightly through the bandage, he is anticoagulated and chatty
    - I take clopidogrel and my [nicked ear] has needed four dressings
    - he has a [blood-red eye] and [new bruises] on warfarin, vision is normal
    - my [scab came off] and [trickles] despite pressure, I am on clot medicine
    - he takes aspirin with apixaban and his [graze stays wet] with blood
    - I nicked my chin shaving at seven and it's [still weeping] at lunchtime, only drops, but I do take [apixaban]
    - he caught his shin on the dishwasher door and it [keeps spotting through] each dressing, he's on [Xarelto] and otherwise cheerful
    - my tooth socket has been [trickling since yesterday] despite biting on gauze, I'm on [Coumadin] and not lightheaded at all
    - he is taking [Acitrom] for his valve and [slight gum bleeding] is going on since morning, no giddiness is there
    - I started antibiotics on top of my [warfarin] and now I've got [bruises popping up] everywhere and a [dribbly scab] on my elbow
    - he pricked his thumb pruning roses and we're on the [fifth Band-Aid], it's a [slow ooze] but he takes [blood thinners]
    - I drink tablets for [make blood thin] and my [nose drips red] a little, on and off all today, I feel normal
    - he bit his tongue at breakfast and it [won't quite stop], just pink on the tissue, his [rivaroxaban] is due tonight
    - I take a blood thinner and this [graze is still oozing], though I'm not lightheaded
    - he is on warfarin with [bleeding gums] and [new bruises] but feels steady
  brief:
    - I'm on [warfarin], [gums keep oozing]
    - he takes [warfarin], [small cut oozing]
    - '[blood thinners], [pink urine]'
    - I take [blood thinners], [scratch keeps oozing]
    - he's on [Eliquis], [gums still bleeding]
    - '[small nosebleeds] all day on [warfarin]'
    - my [pee is pink] on [warfarin]
    - his [graze keeps oozing] on [thinners]
  clinical:
    - '[gum bleeding] on warfarin'
    - '[persistent ooze], anticoagulated'
    - '[spontaneous bruising] on DOAC'
    - '[minor bleed], check INR'
    - '[leg hematoma], on Eliquis'
    - '[slow oozing] from skin tear, on rivaroxaban, stable'
    - '[recurrent minor epistaxis], stopped now, takes Coumadin'
    - '[extensive ecchymoses] on warfarin, no head injury, no melena'
    - '[gingival oozing], anticoagulated'
    - '[mild hematuria] on warfarin'
    - '[wound ooze], on apixaban'
    - '[nuisance bleeding], persistent, DOAC'
    - '[post-extraction ooze], anticoagulated'
    - '[atraumatic ecchymosis], Coumadin'
    - '[intermittent nosebleed], on thinners'
    - '[forearm haematoma], anticoagulated'
    - '[finger laceration], [slow bleed], on dabigatran'
    - '[puncture site seepage], LMWH, normotensive'
    - '[new purpura] on VKA, coags needed'
    - '[pink urine], edoxaban, no retention'
    - '[pretibial hematoma], NOAC, compartments soft'
    - '[strike-through bleeding], light, on DAPT'
    - '[bleeding skin lesion], ticagrelor, needs cautery'
    - '[INR 5], [minor mucosal bleeding], stable'
    - '[oozing wound] on thinners'
    - on apixaban, [pink urine], no clots, haemodynamically stable
  extras: [tiredness, worry, tender skin, metallic taste, thin skin]

- name: blood test wanted by a well person
  level: ROUTINE
  system: blood
  ages: [18, 80]
  onset: none
  lay:
    - I would like my [cholesterol checked]
    - he wants to find out his [blood group]
    - can I book my [fasting bloods] for next week
    - he needs a [lab form] for his yearly tests
    - I went vegan and want my [vitamin levels] tested
    - he is asking for a [diabetes screen], feels fine
    - do I need to fast before my [lipid panel]
    - his [blood sample] was mislabelled and needs redoing
    - I want a [general blood test] for peace of mind
    - I'm starting marathon training and my coach suggested getting [baseline bloods] first, nothing hurts and I've got loads of energy
    - he isn't thirsty, tired or losing weight, but the pharmacy poster made him curious to have his [sugar checked]
    - my neighbour had a heart attack last year and it got me thinking I've never had a [cholesterol test], I feel fine myself
    - he slept through his alarm and missed the [routine blood draw], so he'd like to rebook for any morning
    - I wish to do the [full body profile] with liver and kidney tests as I do every year, there is no complaint
    - he is terrified of needles and wants numbing cream for his [annual bloodwork], otherwise he's fit as a fiddle
    - I give blood regularly and would like my [iron stores checked] out of interest, no dizziness or shortness of breath
    - his employer gives a discount for a [wellness blood panel] and he needs it ordered some time before December
    - I had jaundice as a baby and nothing since, could a [liver test] be added to my usual yearly ones
    - he would like to book [routine blood tests]
    - I haven't had any [blood work] for about five years and would like it done, although I have no symptoms
  brief:
    - I want a [blood test]
    - he wants his [cholesterol checked]
    - '[routine blood test]'
    - what's my [blood type]
    - he needs [fasting bloods] booked
    - '[cholesterol test] please'
    - I'd like my [iron checked]
    - he wants a [blood type test]
  clinical: ['[routine phlebotomy]', '[fasting lipids] requested, asymptomatic', '[HbA1c screen], no osmotic sx', '[baseline FBC] and U&E, well', '[screening bloods] request', 'well, attends for [annual labs]']
