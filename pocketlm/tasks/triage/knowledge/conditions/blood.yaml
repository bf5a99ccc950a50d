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
    - my [calf is swollen] and now there's a [knife-like chest pain] with each breath
    - he became [suddenly breathless] after his hip operation and his [pulse is fast]
  clinical:
    - "[PE]"
    - r/o [pulmonary embolism]
    - "[saddle embolus]"
    - "[DVT], new [SOB]"
    - "[pleuritic pain], [hypoxia]"
    - post op day 6, sudden [dyspnea], [tachycardic]
    - "[pleuritic CP] and [hemoptysis] after long haul flight"
    - "[bilateral PEs] on CTPA with [right heart strain]"
    - suspected [PE], [breathless]
    - "[acute SOB], [unilateral leg swelling], on OCP"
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
    - he has sudden [severe leg pain] and the foot is [cold and white]
    - my left [foot went cold], [pale] and [numb] all at once and it's excruciating
  clinical:
    - "[acute limb ischemia]"
    - "[cold pulseless foot]"
    - "[arterial occlusion]"
    - "[ischaemic leg]"
    - "[mottled limb], [absent pulses]"
    - sudden [RLE pain], [pallor], [absent Doppler signals]
    - "[occluded fem-pop graft], foot cool and insensate"
    - "[brachial embolus], hand [cyanotic], weak grip, AF"
    - "[cold leg], [pulseless]"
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
    - my doctor called about a [critical potassium] that could stop my heart
    - his [count is dangerously low] and they said he needs blood at once
  clinical:
    - "[severe hyperK]"
    - "[elevated troponin]"
    - "[critical labs]"
    - "[Hgb 4.8]"
    - "[bacteremia], lab callback"
    - called in by lab, [K 7.1], [peaked T waves]
    - "[severe hyponatraemia], Na 114, sent by GP"
    - outpatient CT shows [subdural] with [midline shift]
    - "[critical potassium], ESRD"
    - "[plt 4], [blasts on smear], haematology wants immediate review"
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
    - he was [airlifted] here as he's [too unstable] for the district hospital
    - another hospital sent me for immediate surgery on a [bleed in my head]
  clinical:
    - "[ICH], transfer"
    - "[NSTEMI], transfer"
    - "[intubated], OSH transfer"
    - "[SDH], xfer"
    - transfer, [GI bleed]
    - tx from OSH, [septic shock], on norepinephrine
    - interfacility transfer for [thrombectomy], [LVO] on CTA
    - medevac, [C-spine fracture], [polytrauma], blood running
    - "[SAH], transferred"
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
    - he is on apixaban, [bleeding heavily] and looking [pale and sweaty]
    - I take Coumadin and the [blood keeps pouring] despite an hour of pressure
  clinical:
    - "[hemorrhage] on warfarin"
    - "[head strike], anticoagulated"
    - "[hemophilia], [active bleed]"
    - "[melena] on DOAC"
    - "[AV fistula hemorrhage]"
    - "[INR 9] with [uncontrolled bleeding], needs reversal"
    - "[expanding hematoma] on rivaroxaban, [hypotensive], pale"
    - suspected [retroperitoneal bleed] on enoxaparin, lightheaded
    - "[major bleed], on thinners"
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
    - I have sickle cell and [excruciating pain] all through my arms and spine
    - his [sickle pain] is [severe] and none of his medicines are working
  clinical:
    - "[sickle cell crisis]"
    - "[VOC]"
    - "[acute chest syndrome]"
    - HbSS, [fever]
    - "[splenic sequestration]"
    - SCD, [vaso-occlusive pain] 10/10, failed home opioids
    - sickle cell, [CP], [hypoxic], new infiltrate
    - "[SCC], [severe limb pain], prior exchange transfusion"
    - "[sickle crisis], [severe pain]"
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
    - my right [calf hurts] to walk on and is [an inch thicker] than the other
    - he has [swelling in one leg] with a [deep ache] and might have a blood clot
  clinical:
    - r/o [DVT]
    - "[unilateral leg swelling]"
    - "[calf pain], [swelling]"
    - "[LLE edema], tender"
    - "[DVT] on ultrasound"
    - "[R calf tenderness] post flight, no CP or SOB"
    - "[swollen warm leg], raised d-dimer, pulses intact"
    - "[thrombophlebitis] extending above knee, needs duplex"
    - suspected [deep vein thrombosis]
    - "[L calf swelling] 3 cm, recent surgery, denies dyspnea"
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
    - I'm [pale] and [drained] and was told my count is low enough to need blood
    - he has [bad anaemia] and gets [woozy] on his feet, comfortable at rest
  clinical:
    - "[anemia]"
    - "[low Hgb], stable"
    - "[symptomatic anaemia]"
    - "[needs transfusion]"
    - "[pallor], [fatigue]"
    - "[Hb 7.6], [lightheaded], no active bleeding, sent by PCP"
    - MDS, [low H&H], for 2 units PRBC
    - "[easy bruising] and [fatigue], needs FBC today"
    - "[low hemoglobin], [tired]"
    - "[worsening IDA], Hb 78, [exertional fatigue], no melena"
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
    - I was phoned about [bad lab results] that need repeating today, I feel alright
    - his [creatinine has jumped] and his doctor wants him given fluids today
  clinical:
    - "[abnormal labs]"
    - "[Cr above baseline]"
    - "[supratherapeutic INR], no bleeding"
    - "[abnormal CT], stable"
    - "[deranged LFTs]"
    - "[hypokalemia] 2.9, ECG normal, sent for repletion"
    - "[leukocytosis] on outpatient CBC, well appearing, for workup"
    - "[INR 7] on warfarin, asymptomatic, needs vit K review"
    - "[abnormal bloods], GP referral"
    - "[AKI] on clinic labs, K normal, passing urine"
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
    - I've been sent from a smaller hospital for a [specialist opinion] today, I'm stable
    - he was transferred for a [wrist operation] and is settled after painkillers
  clinical:
    - stable transfer, [ortho consult]
    - "[cellulitis], transfer"
    - referred for [same day CT]
    - "[blocked PICC]"
    - "[direct admit], stable"
    - from OSH by private car, [cholelithiasis], for surgical eval
    - clinic referral for [IV abx], vitals stable, ambulatory
    - SNF sent for [G-tube replacement], otherwise at baseline
    - "[ankle fx], transfer"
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
    - my check-up showed [slightly low ferritin] and there's no rush, they said
    - he has come for a [planned blood test] and has no complaints
  clinical:
    - "[lab draw]"
    - "[results review]"
    - "[mild iron deficiency]"
    - "[B12 shot]"
    - "[repeat CBC], well"
    - "[Hb 11.4] on screening, asymptomatic, diet advice"
    - "[borderline TSH], no sx, recheck in 3 months"
    - incidental [simple cyst] on US, benign, wants explanation
    - "[annual bloods]"
    - "[low vit D] on labs, feels well, needs supplement"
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
    - I need my [anticoagulant refilled] and have no problems with it
    - he is on thinners and has one [small bruise] on his shin that isn't growing
  clinical:
    - "[INR check]"
    - "[warfarin refill]"
    - "[anticoag clinic] visit"
    - "[small bruise], on ASA"
    - "[DOAC question]"
    - "[PT/INR due], last therapeutic, no bleeding or falls"
    - "[injection site bruising] from LMWH, minor, well"
    - "[missed one dose] Xarelto, asymptomatic, wants advice"
    - "[Eliquis Rx] renewal"
    - "[warfarin dosing review], INR in range, no complaints"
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
    - I have [bulging leg veins] that have been there for years and itch a bit
    - his [varicose veins] are slowly getting more noticeable, no redness or swelling
  clinical:
    - "[varicose veins]"
    - "[Raynaud's], stable"
    - "[perniosis], mild"
    - "[spider veins], cosmetic"
    - "[compression hose] fitting"
    - chronic [venous insufficiency], no ulcer, calves soft
    - "[mild dependent edema] bilat, resolves overnight, no SOB"
    - "[cold hands] for years, pulses normal, good cap refill"
    - "[aching varicosities]"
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
    - I take a blood thinner and this [graze is still oozing], though I'm not lightheaded
    - he is on warfarin with [bleeding gums] and [new bruises] but feels steady
  clinical:
    - "[gum bleeding] on warfarin"
    - "[persistent ooze], anticoagulated"
    - "[spontaneous bruising] on DOAC"
    - "[minor bleed], check INR"
    - "[leg hematoma], on Eliquis"
    - "[slow oozing] from skin tear, on rivaroxaban, stable"
    - "[recurrent minor epistaxis], stopped now, takes Coumadin"
    - "[extensive ecchymoses] on warfarin, no head injury, no melena"
    - "[oozing wound] on thinners"
    - on apixaban, [pink urine], no clots, haemodynamically stable
  extras: [tiredness, worry, tender skin, metallic taste, thin skin]
