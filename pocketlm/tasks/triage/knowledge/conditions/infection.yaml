- name: sepsis
  level: EMERGENCY
  system: infection
  ages: [18, 98]
  onset: hours
  vitals: [high_fever, tachycardia, hypotension, tachypnea]
  lay:
    - he is [burning up] and [talking nonsense] and his skin has gone [blotchy]
    - my water infection has turned into [violent shaking] and I [nearly pass out] when I sit up
    - he has a [fever] and is [breathing very fast] and we can [barely wake him]
    - got a [high temperature] with [mottled legs] and I honestly feel like I am dying
    - he was on antibiotics for his chest and is now [grey] and [clammy] and [muddled]
    - probably just a bug but I am [feverish] and [panting] and have [stopped peeing]
    - the care home thinks he has [sepsis], he is [hot] and [drowsy]
    - my cut got infected and now I have [chills], a [racing heart] and [slurred words]
    - he has an [infection] and his hands are [icy and purple] and he is [too weak to stand]
    - the nurse said it could be [blood poisoning] because of my [fever] and [low blood pressure]
    - he seems [a bit confused] and is [shivering] and [breathing quickly], sorry to be a bother
    - my [fever] shot up, my [lips look dusky] and I [keep drifting off]
    - he is [shaking with fever] and [hardly responding] and his knees look [marbled]
    - this infection has me [roasting hot], [gasping] and [too faint to stand]
  clinical:
    - "[sepsis]"
    - "[fever], [hypotension]"
    - "[septic shock]"
    - "?[urosepsis]"
    - "[febrile], [AMS], [tachy], from nursing home"
    - "[rigors], [mottled], cap refill delayed, [oliguric]"
    - "[sepsis alert] per EMS, [lactate elevated]"
    - "known UTI now [pyrexial], [lethargic], [low BP]"
    - "[fever], [confusion], r/o sepsis"
    - "looks [septic], [tachypneic] and [hypotensive] on arrival"
  extras: [nausea, aching muscles, thirst, poor appetite, sweats]

- name: common cold
  level: ROUTINE
  system: infection
  ages: [5, 80]
  onset: days
  lay:
    - just a [runny nose] and lots of [sneezing] that I cannot shake off
    - he has a [head cold] and is getting through boxes of tissues
    - this [stinking cold] is killing me, all [bunged up] and [sniffly]
    - he caught the [sniffles] going round and has a [tickly cough]
    - my [nose is streaming] and my [throat is scratchy] but I am breathing fine
    - he is [snotty] and [sneezy] but eating like a horse
    - wondering if I need antibiotics for a [cold] with [green snot]
    - he sounds [stuffed up] and has a [slight cough], no fever
    - dying here with the worst [stuffy nose] in human history
    - he has [catarrh] and [watery eyes] and is otherwise his usual self
    - picked up a [cold] and I keep [blowing my nose] all day
    - he is a bit under the weather with [congestion] and a [mild sore throat]
    - my [cold] is hanging on, mostly a [drippy nose] now
    - he keeps [sneezing] and has a [blocked nose] but is out and about
  clinical:
    - "[cold symptoms]"
    - "[URI]"
    - "[rhinorrhea], [sneezing]"
    - "[coryza]"
    - "[nasal congestion], [mild cough], afebrile, no SOB"
    - "[viral URTI] sx, well appearing, chest clear"
    - "c/o [runny nose] and [scratchy throat], tolerating PO"
    - "[head cold], wants abx, NAD on exam"
    - "[common cold]"
    - "[stuffy nose] and [sneezing], no fever, looks well"
  extras: [mild headache, croaky voice, dulled taste, tiredness, chapped nose]

- name: high fever with chills
  level: URGENT
  system: infection
  ages: [16, 80]
  onset: days
  vitals: [fever, tachycardia]
  lay:
    - my [high fever] will not come down with paracetamol and I have [shaking chills]
    - he is [burning up] with [teeth chattering] but is talking sense
    - keep swinging between [boiling hot] and [violent shivers] and I cannot work out why
    - he has a [raging temperature] and is [vomiting] his tablets back up
    - my [fever keeps spiking] and I am [soaking the sheets] with sweat
    - he is laid up with a [high temperature] and [barely drinking], though fully awake
    - had a [fever] for over a week and I am [getting worse] instead of better
    - he has [bad chills] and a [high fever] that tylenol does not touch
    - the flu eased off and then my [fever came back] higher with [rigors]
    - he finished the antibiotics and is [still feverish] and [looks poorly]
    - running a [very high temp] and I am [dried out] and aching all over
    - he gets [shaking attacks] every few hours and then his [temperature soars]
    - nothing shifts my [high temperature] and the [shivering] rattles the bed
    - he is alert but his [fever keeps climbing] and he has [chills] under three blankets
  clinical:
    - "[fever], [chills]"
    - "[high fever]"
    - "[FUO]"
    - "[pyrexia], [rigors]"
    - "[persistent fever] despite antipyretics, A&Ox3, BP stable"
    - "[febrile], [poor PO intake], no clear source"
    - "[PUO] sent by GP for bloods and cultures"
    - "[spiking temps] on oral abx, alert, well perfused"
    - "[fever], [malaise], [rigors]"
    - "ongoing [high fevers] with [sweats], mentating normally"
  extras: [body aches, headache, poor appetite, nausea, flushed face]

- name: mild flu
  level: ROUTINE
  system: infection
  ages: [10, 60]
  onset: days
  pain: [1, 3]
  vitals: [low_fever]
  lay:
    - think I have the [flu], [achy] and tired but drinking plenty
    - he has a [slight temperature] and [aching muscles] and is watching films on the sofa
    - feel like I was hit by a truck with [body aches] and [sniffles], breathing is fine
    - he tested [positive for covid] and only has a [mild cough]
    - my [low fever] goes away with ibuprofen and I can still eat
    - he has the [bug] from the office, a bit [shivery] but up and about
    - feeling [fluey] with a [dry cough] and I would like a swab
    - he is over the worst of the [flu] but still a little [washed out]
    - my home test shows [covid] and I have [lost my taste], nothing else
    - he says he is at death's door with [aches] and a [runny nose] but ate a full dinner
    - got a [mild fever] and a [scratchy throat], I am normally healthy
    - he has some [virus] with a [muzzy head] and is keeping fluids down
    - coming down with a [touch of flu], I am [a bit achy] but managing
    - he is [slightly feverish] with [sore muscles] and is eating and drinking normally
  clinical:
    - "[flu-like symptoms]"
    - "[ILI], mild"
    - "[viral syndrome]"
    - "[low grade fever]"
    - "[myalgia], [dry cough], no SOB, otherwise healthy"
    - "[COVID positive] at home, mild sx, no risk factors"
    - "[body aches], [congestion], taking fluids, wants flu swab"
    - "[influenza] improving, ambulatory, no resp distress"
    - "[mild flu] sx"
    - "[viral illness] with [aches], well hydrated, nontoxic"
  extras: [sneezing, mild headache, tiredness, stuffy nose, reduced appetite]

- name: meningitis
  level: EMERGENCY
  system: infection
  ages: [5, 70]
  onset: hours
  pain: [6, 10]
  vitals: [high_fever, tachycardia]
  lay:
    - he has a [fever] and a [stiff neck] and the [light hurts his eyes]
    - my [head is splitting], I am [burning up] and my [neck is rigid]
    - he is [hot] with [purple spots] that stay when you press a glass on them
    - cannot get my chin to my chest for the [neck stiffness] and I have a [high temperature]
    - he is [feverish] and [very drowsy] and screams if his [neck is bent]
    - thought it was a hangover but I have a [fever], a [stiff neck] and [pinprick red spots]
    - he has a [rash like bruises] spreading up his legs and a [raging temperature]
    - someone in my dorm has meningitis and now I have a [pounding headache] and [fever]
    - he is lying in the dark with a [terrible headache], [fever] and [vomiting]
    - daylight is [agony on my eyes], my [neck is locked] and I am [shivering hot]
    - he went from [flu symptoms] to [confused] with a [dark blotchy rash]
    - the doctor fears [meningitis] because of my [fever] and [sore stiff neck]
    - he has a [bad headache] with a [high fever] and his [neck is stiff] as a board
    - got a [temperature] and a [purple rash] is appearing on me as I watch
  clinical:
    - "r/o [meningitis]"
    - "[fever], [neck stiffness]"
    - "[non-blanching rash], [febrile]"
    - "[meningism]"
    - "[HA], [photophobia], [nuchal rigidity], temp at home"
    - "[petechiae] spreading with [fever], toxic appearing"
    - "?[meningococcal sepsis], IM penicillin given by GP"
    - "[fever], [headache], [new confusion], ?encephalitis, needs LP"
    - "[stiff neck], [fever], [HA]"
    - "[pyrexial] with [purpura] to legs, [drowsy]"
  extras: [vomiting, cold hands, aching limbs, nausea, pale skin]

- name: fever on chemotherapy
  level: EMERGENCY
  system: infection
  ages: [16, 85]
  onset: hours
  vitals: [fever, tachycardia]
  lay:
    - had [chemo] last week and now I have a [temperature]
    - he is on [chemotherapy] and has started [shivering] and feels [hot]
    - feel fine really, only a [small fever], but my [chemo] card says to ring
    - he is being [treated for leukaemia] and has spiked a [fever]
    - my [white count is low] from cancer treatment and I am [burning up]
    - he got [chills] and a [high temp] after his [cancer infusion]
    - between [chemo cycles] and I woke up [feverish] with a sore throat
    - he has [lymphoma] and is mid treatment and his [temperature is up]
    - the oncologist warned me my [neutrophils are low] and now I have the [shakes]
    - he says not to fuss but he is [running a fever] ten days after [chemo]
    - taking [chemotherapy tablets] and I have gone [hot and shivery]
    - he had [rigors] when his [chemo line] was flushed and now he is [roasting]
    - my thermometer shows a [fever] and I am in the middle of [chemotherapy]
    - he is having [chemo] for bowel cancer and has come over [sweaty and feverish]
  clinical:
    - "[neutropenic fever]"
    - "[fever] on [chemo]"
    - "[febrile neutropenia]"
    - "?[neutropenic sepsis]"
    - "onc pt, [recent chemo], [febrile] at home"
    - "[AML] on induction, [rigors], [low ANC]"
    - "[pyrexia] day 10 [post chemotherapy], looks well"
    - "breast ca on [active chemo], [temp spike], port in situ"
    - "[fever], [neutropenia]"
    - "sent by oncology, [fever] and [chills] after [chemo]"
  extras: [sore mouth, tiredness, nausea, aches, poor appetite]

- name: wound infection or fever after surgery
  level: URGENT
  system: infection
  ages: [16, 88]
  onset: days
  pain: [3, 6]
  vitals: [low_fever]
  lay:
    - my [operation wound] is [red and hot] and has started leaking [pus]
    - he has a [temperature] since coming home from [surgery] but is alert and drinking
    - there is [smelly discharge] coming from my [incision] and it hurts more each day
    - he had his gallbladder out and one of the cuts is [swollen] and [oozing yellow]
    - my stitches have [opened a little] and [cloudy fluid] is soaking the dressing
    - he has [spreading redness] around his [surgical scar] and feels warm
    - got a [fever] after my [hernia repair] and the site is [throbbing]
    - the district nurse says his [wound is infected] and needs a doctor today
    - the fluid in my [surgical drain] has turned [thick and foul]
    - he has a [tender hot lump] under the staples from his op
    - was healing well after my procedure but now I am [feverish] and the [cut looks angry]
    - he has [green gunk] seeping from where they operated on his back
    - since my surgery the [scar is weeping pus] and I have a [mild fever]
    - his [incision] has turned [red and puffy] and it [smells bad]
  clinical:
    - "[post-op fever]"
    - "[surgical site infection]"
    - "[infected incision]"
    - "[post-op wound drainage]"
    - "POD 6, [incision erythema], [purulent drainage], stable"
    - "s/p lap chole, [febrile], [port site tender]"
    - "[superficial dehiscence] with [pus], alert, BP ok"
    - "?[SSI], [increasing wound pain], sent by clinic"
    - "[post-op wound infection]"
    - "s/p hernia repair, site [warm and swollen], [low grade temp]"
  extras: [tiredness, poor appetite, poor sleep, mild nausea, local tenderness]

- name: severe infection after surgery
  level: EMERGENCY
  system: infection
  ages: [18, 90]
  onset: hours
  pain: [7, 10]
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he had bowel surgery and now has a [fever] and a [rock hard belly]
    - the skin around my incision is [turning black] and the [pain is unbearable]
    - he came home after his operation and is now [delirious] and [burning hot]
    - since my op I have a [high fever] and I [collapse] whenever I try to stand
    - his wound is [pouring pus] and he is [grey] and [hard to rouse]
    - the [redness is racing] out from my stitches with [purple blisters] and I am [shaking]
    - he is [feverish] and [breathing fast] and [muddled] after his hip replacement
    - something like [stool is leaking] from my surgical wound and I have [rigors]
    - he has [chills] and [mottled skin] after his kidney stone procedure
    - my surgical site [crackles when pressed] and I am [feverish] and [faint]
    - he had heart surgery and the [breastbone wound is gaping] with [pus] and [fever]
    - after my weight loss surgery I have [agonising belly pain], [fever] and a [racing pulse]
    - he has an [infected incision] and has gone [cold and clammy] and [confused]
    - my operation scar has [gone dark] and I am [burning up] and [about to faint]
  clinical:
    - "[post-op sepsis]"
    - "?[anastomotic leak]"
    - "[necrotizing wound infection]"
    - "post-op [fever], [hypotensive]"
    - "POD 5 colectomy, [febrile], [rigid abdomen], [tachy]"
    - "incision [dusky] with [crepitus], [severe pain]"
    - "s/p ureteral stent, [rigors], [AMS], [low BP]"
    - "[sternal wound pus], [unstable sternum], [toxic appearing]"
    - "[septic] after surgery"
    - "s/p laparotomy, [high fever], [lethargic], [mottled]"
  extras: [vomiting, sweats, thirst, weakness, poor appetite]

- name: flu in a vulnerable person
  level: URGENT
  system: infection
  ages: [50, 95]
  onset: days
  vitals: [fever, tachycardia]
  lay:
    - he has [diabetes] and the [flu] and is [hardly eating], though he is alert
    - caught [covid] and I have a [heart condition], I am [feverish] but not breathless
    - he is [frail] and this [flu] has kept him [in bed] taking only sips
    - my [flu] comes with a [high fever] and I have [kidney disease]
    - he has [emphysema] and tested [positive for flu], his breathing is the same as usual
    - the [flu] has me [vomiting] and I cannot keep my regular pills down
    - he picked up [influenza] at the care home and is [feverish] and [wobbly]
    - got [fever] and [body aches] and with my [bad lungs] I was told to get seen today
    - he has [covid] with a [high temperature] and is getting [dehydrated]
    - my [cough] and [fever] from this virus keep worsening and I am [diabetic]
    - he has a [weak heart] and has come down with [chills] and a [hacking cough]
    - this [flu] has left me [lightheaded] and [parched] and my sugars are creeping up
    - he has [liver disease] and a bad dose of [flu] with a [fever]
    - with my [heart failure] this [feverish flu] worries me, though I can breathe all right
  clinical:
    - "[influenza], [dehydration]"
    - "[ILI], [diabetic]"
    - "[COVID], [high risk]"
    - "[flu], [poor intake]"
    - "[flu A positive], hx COPD, [febrile], sats at baseline"
    - "[fever], [cough], [myalgia], hx CHF, no distress"
    - "[frail], [flu sx], [dry mucosa], alert and oriented"
    - "[COVID positive] with [vomiting], CKD, needs labs"
    - "[influenza], multiple [comorbidities]"
    - "IDDM with [flu], [fever], [reduced fluids], GCS 15"
  extras: [headache, sore throat, aching joints, runny nose, sweats]

- name: fever with a weakened immune system
  level: EMERGENCY
  system: infection
  ages: [16, 85]
  onset: hours
  vitals: [fever, tachycardia]
  lay:
    - had a [kidney transplant] and tonight I have a [fever]
    - he has [lost his spleen] and is [shivering] with a [high temperature]
    - my medicines [suppress my immune system] and I am [burning up]
    - he takes [anti-rejection drugs] and has gone [hot and shaky]
    - likely nothing, but I have a [temperature] after my [bone marrow transplant]
    - he has [advanced HIV] and a [raging fever] with [drenching sweats]
    - on [methotrexate and steroids] and I have a [high fever] and [rigors]
    - he started [shaking with fever] and there is [pus] around his [dialysis line]
    - living with [sickle cell] and I have just spiked a [fever]
    - he is [immunocompromised] and woke up [feverish] and [chilled]
    - my [clozapine] dropped my [white cells] and now I have a [fever]
    - he got a [new liver] last spring and his [temperature is climbing]
    - the [transplant] team told me to come straight in with this [fever]
    - he has a very [weak immune system] and is [running a temperature]
  clinical:
    - "[fever], [immunosuppressed]"
    - "[transplant] pt, [febrile]"
    - "[asplenic], [fever]"
    - "?[line sepsis]"
    - "s/p [renal tx] on tacrolimus, [fever], [chills]"
    - "[AIDS], low CD4, [high fever], ill appearing"
    - "[rigors] on HD, [tunneled catheter] site [purulent]"
    - "on [biologic] and high dose pred, [pyrexial], [tachy]"
    - "[immunocompromised] with [fever]"
    - "[stem cell transplant] recipient, [temp spike] at home"
  extras: [aches, headache, tiredness, nausea, sore throat]

- name: fever after travel
  level: URGENT
  system: infection
  ages: [14, 75]
  onset: days
  vitals: [fever]
  lay:
    - just [back from Ghana] and I keep getting [fevers] and [chills]
    - he came home from [backpacking in Asia] with a [temperature] but is alert and walking
    - skipped my [malaria tablets] on the trip and now I am [hot and shivery]
    - he was covered in [mosquito bites] abroad and now has a [fever] and [aching bones]
    - since my [holiday in India] I have had a [fever] and [loose stools]
    - he has [sweats] and [shivers] every other day since his [safari]
    - worried about [dengue] as I have a [fever] and [pain behind my eyes]
    - he flew in from [the tropics] and is [feverish], still eating a little
    - my [temperature] has been up and down ever since I [returned from overseas]
    - he drank the local water [while travelling] and has a [steadily rising fever]
    - got a [fever] and [joint pains] after my [vacation in Brazil]
    - he works [in Nigeria] and thinks his [malaria] is back, he is chatting normally
    - came down with a [high temperature] after my [jungle trek] abroad
    - he has been [feverish] and [achy] since getting [back from Kenya]
  clinical:
    - "[fever], [returning traveler]"
    - "r/o [malaria]"
    - "?[dengue], stable"
    - "?[typhoid]"
    - "[febrile] after [travel to Africa], no prophylaxis, alert"
    - "[cyclical fevers], [myalgia], recent trip SE Asia"
    - "[pyrexia] post [foreign travel], no bleeding, obs stable"
    - "[fever], [arthralgia], back from Caribbean, needs smear"
    - "[travel] related [fever]"
    - "returned from tropics, [fever] and [chills], GCS 15"
  extras: [headache, muscle aches, nausea, tiredness, poor appetite]

- name: severe tropical infection
  level: EMERGENCY
  system: infection
  ages: [14, 75]
  onset: days
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he is back from Africa with a [fever] and is now [confused] and [very sleepy]
    - my [malaria] is worse, my [eyes are yellow] and my [urine is black]
    - he had a [seizure] with a [high temperature] after his trip to the tropics
    - they said it was [dengue] and now my [gums are bleeding] and I [feel faint]
    - he got a [fever] abroad and has started [vomiting blood]
    - since flying home I am [burning up], [fighting for breath] and [too weak to stand]
    - he has [malaria] and we [cannot wake him] properly
    - nursed [ebola] patients overseas and now I have a [fever] and [bruising]
    - he returned from Asia with [rice water diarrhoea] and has [collapsed]
    - my [typhoid] has turned into [unbearable belly pain] and [cold sweats]
    - he is [rambling] and [jaundiced] with a [temperature] after his safari
    - caught a [fever] travelling and I am [bleeding under the skin] and from my nose
    - he came home from the jungle [feverish] and now he is [delirious]
    - after my trip I have a [raging fever], [yellow skin] and I [keep blacking out]
  clinical:
    - "[cerebral malaria]"
    - "[severe falciparum]"
    - "[dengue shock]"
    - "?[viral hemorrhagic fever]"
    - "returned traveler, [fever], [AMS], [jaundice]"
    - "[malaria positive], [high parasitemia], [dark urine]"
    - "[dengue] with [mucosal bleeding], platelets critical"
    - "[febrile] and [hypotensive] after travel to W Africa"
    - "[malaria], [obtunded]"
    - "recent tropical travel, [high fever], [seizure], [drowsy]"
  extras: [headache, aching bones, vomiting, sweats, chills]

- name: exposure needing preventive treatment
  level: URGENT
  system: infection
  ages: [18, 65]
  onset: hours
  lay:
    - got [jabbed by a needle] that had been used on a patient
    - he was [pricked by a syringe] someone left in the rubbish
    - the [condom split] with a partner who has [HIV] and I want [PEP]
    - he had someone's [blood splashed] into his mouth at work
    - woke up with a [bat] on my pillow and I may need [rabies shots]
    - he stood on a [dirty needle] in the park and it drew blood
    - had a [needlestick] on shift and the source has [hepatitis B]
    - he [shared a needle] last night and wants the [HIV prevention] tablets
    - nicked myself through the glove with a [used scalpel] in theatre
    - he was [scratched by a monkey] abroad and was told to get [rabies jabs] today
    - a stranger's [blood got in] my open cut while I gave first aid
    - he feels well but needs [preventive antibiotics] today after [close meningitis contact]
    - stuck my thumb on a [used needle] while emptying a sharps bin
    - he was [exposed to HIV] yesterday and needs to start the medicine in time
  clinical:
    - "[needlestick]"
    - "[body fluid exposure]"
    - "[HIV PEP] request"
    - "[rabies exposure]"
    - "[sharps injury] at work, source hep C positive"
    - "[blood splash] to mucosa, needs baseline labs"
    - "[bat contact], for RIG and first vaccine"
    - "[high risk exposure] last night, within PEP window"
    - "[occupational blood exposure]"
    - "[hollow bore needlestick], source status unknown, washed"
  extras: [worry, shakiness, poor sleep, tearfulness, nervous stomach]

- name: toxic shock
  level: EMERGENCY
  system: infection
  ages: [14, 55]
  onset: hours
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he has a [sunburn-like rash] all over with a [high fever] and [keeps fainting]
    - came over [burning hot] and [bright red] and I [black out] when I stand
    - he had a small burn and is now [scarlet], [feverish] and [confused]
    - since my nose was packed I have a [fever], a [red rash] and I am [close to collapse]
    - he went from a strep throat to [red all over] and [barely conscious]
    - might only be flu, but my [palms are crimson], I am [roasting] and I [fainted twice]
    - he is [flushed head to toe] and [vomiting] and [making little sense]
    - the nurse line said [toxic shock] because of my [rash] and [fever]
    - his boil burst and now he is [lobster red], [shivering] and [very drowsy]
    - my [fever soared] within hours, my [skin is fiery] and my [heart is pounding]
    - he has a [raging temperature], [red peeling skin] and a [feeble pulse]
    - a tiny cut has left me [feverish], [red everywhere] and [too dizzy to sit]
    - he [collapsed] with a [sudden fever] and a [flat red rash] on his whole body
    - look [sunburnt] without any sun and I am [boiling] and [passing out]
  clinical:
    - "[toxic shock]"
    - "?[TSS]"
    - "[fever], [erythroderma], [hypotension]"
    - "[invasive strep], [shock]"
    - "[diffuse red rash], [febrile], [syncope] on standing"
    - "retained packing, [high fever], [low BP], [confused]"
    - "[iGAS] suspected, [tachy], [poorly perfused]"
    - "minor wound, now [pyrexial], [sunburn rash], [obtunded]"
    - "r/o [toxic shock syndrome]"
    - "[generalized erythema], [rigors], [hypotensive], fluids running"
  extras: [diarrhoea, muscle aches, red eyes, headache, sore throat]

- name: lingering fever, sweats and weight loss
  level: URGENT
  system: infection
  ages: [18, 85]
  onset: weeks
  vitals: [low_fever]
  lay:
    - have [drenching night sweats] and a [fever] most evenings and my clothes hang off me
    - he has a [cough that lingers] with [fevers] and has been living with someone who has TB
    - my [temperature keeps returning] and I have [lost a stone] without trying
    - he [soaks his pyjamas] every night and is [wasting away]
    - the clinic saw a [shadow on my lung] and thinks it is [tuberculosis]
    - he has [big neck glands] and [recurring fevers] and is getting thinner
    - stopped my [TB tablets] early and the [sweats and fever] are back
    - he has been [feverish on and off] through two courses of antibiotics and is [weaker]
    - get [chills every night] and my [weight is dropping], breathing is all right
    - he left prison with a [chronic cough], [night sweats] and a [temperature]
    - my [fever drags on] and the doctor sent me in for scans and cultures today
    - he is [shedding pounds] and runs a [daily fever] nobody can explain
    - wake up [wringing wet] with a [temperature] and I keep [losing weight]
    - he may have [TB], with [evening fevers] and a [shrinking appetite]
  clinical:
    - "r/o [TB]"
    - "[night sweats], [fever]"
    - "[B symptoms]"
    - "[recurrent fevers], [weight loss]"
    - "[TB contact], [productive cough], [febrile], masked and isolated"
    - "[prolonged pyrexia], [raised CRP], referred for workup"
    - "[lymphadenopathy], [drenching sweats], [cachexia], stable"
    - "[apical lesion] on CXR, [fevers], no hemoptysis"
    - "suspected [tuberculosis]"
    - "[intermittent fever], [unintentional wt loss], no distress"
  extras: [tiredness, poor appetite, aching joints, pale skin, poor sleep]
