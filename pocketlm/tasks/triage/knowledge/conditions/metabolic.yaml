- name: severe low blood sugar
  level: EMERGENCY
  system: metabolic
  ages: [8, 92]
  onset: minutes
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he is diabetic and is [sweaty] and [not making sense]
    - my [sugar is 38] and juice is not bringing it up
    - he took his insulin, skipped lunch and now I [cannot wake him]
    - I am having a [bad hypo] and [can barely see] or hold a cup
    - his meter just says [LO] and he is [too drowsy to swallow]
    - I injected the fast insulin by mistake and my [glucose is crashing]
    - he [seems drunk] but has not had a drop, and he takes gliclazide
    - my [blood sugar keeps dropping] whatever I eat and I am [getting muddled]
    - he is [twitching] and [clammy] and his [sugar is very low]
    - just a bit [shaky and foggy], my reading is [1.9] after three lots of glucose
    - we gave him glucagon for a [diabetic low] and he is [still groggy]
    - I am on insulin, [drenched in sweat] and [about to pass out]
    - he has [low blood sugar] and is [confused] and fighting us off
    - my [glucose is dangerously low] and my [speech is slurring]
  clinical:
    - "[hypoglycemia]"
    - "[severe hypo], [drowsy]"
    - "[BG 32]"
    - "[low blood sugar], [AMS]"
    - "[insulin shock]"
    - IDDM, [BGL 1.8], [diaphoretic], [combative]
    - "[recurrent hypoglycaemia] on sulfonylurea despite D50"
    - T1DM found [unrousable], [CBG low], glucagon given
    - "[hypoglycaemic], [confused]"
    - "[FSBS 41], [lethargic], unable to take PO"
  extras: [sweating, trembling, pale skin, hunger, blurred vision]

- name: high blood sugar without crisis
  level: URGENT
  system: metabolic
  ages: [18, 85]
  onset: days
  lay:
    - his [sugars are over 350] and he is [thirsty] but alert and not vomiting
    - my [blood sugar is high] and will not come down with my usual doses
    - he is [drinking gallons], [peeing constantly] and losing weight
    - since starting steroids my [glucose is above 20] and my [vision is blurry]
    - he has gone without insulin and his [readings keep climbing], ketones negative
    - I am diabetic with a [raging thirst] and my meter shows [400]
    - his doctor found a [very high sugar] and thinks it is new diabetes
    - my [pump failed] and I am [running high], though I feel clear headed
    - his [diabetes is uncontrolled] and he is [worn out] and dry
    - I am up six times a night to wee and the pharmacy said my [glucose is way up]
    - he has a cold and his [sugars have shot up] to the twenties
    - my [sugars are sky high] and I feel [sluggish], but I am keeping fluids down
    - he has [high glucose readings] all day with a [dry mouth] and is talking normally
    - my [blood glucose] is stuck [around 380] and I am [always thirsty]
  clinical:
    - "[hyperglycemia]"
    - "[high blood sugar]"
    - "[uncontrolled DM]"
    - "[polyuria], [polydipsia]"
    - "[BG 410], alert"
    - T2DM, [BGL 23], ketones 0.3, no vomiting
    - "?[new onset diabetes], [thirst], [weight loss], A&O"
    - "[steroid induced hyperglycaemia], symptomatic, breathing normally"
    - "[elevated glucose], [fatigue]"
    - missed insulin, [FSBS 385], [dry mouth], mentating well
  extras: [thirst, frequent peeing, tiredness, blurry vision, dry mouth]

- name: diabetic ketoacidosis or hyperosmolar crisis
  level: EMERGENCY
  system: metabolic
  ages: [14, 88]
  onset: hours
  pain: [0, 7]
  vitals: [tachycardia, tachypnea, hypotension]
  lay:
    - he is diabetic, [vomiting] and taking [deep fast breaths]
    - my meter reads [HI] and my [ketones are high] and I keep being sick
    - his [breath smells fruity] and he is [very drowsy]
    - I ran out of insulin and now have [belly pain], [vomiting] and [panting]
    - his [sugar is over 600] and he is [confused]
    - I have had [DKA] before and this feels exactly the same
    - he has diabetes and is [dried out] and [barely responding]
    - I thought it was a bug, but I am type 1, [throwing up], with [ketones of 5]
    - he smells of [nail polish remover] and is [gasping] and cannot stay awake
    - my insulin pump came off and I [cannot catch my breath] or stop [retching]
    - he seems to be slipping into a [diabetic coma]
    - my [glucose is off scale] and I am [too weak to stand] or think
    - he has [very high sugars] with [heavy breathing] and is getting [sleepy]
    - I am on insulin, my [ketone strip is darkest] purple and I [cannot stop vomiting]
  clinical:
    - "[DKA]"
    - "[diabetic ketoacidosis]"
    - "[HHS]"
    - "[hyperglycemia], [AMS]"
    - "[Kussmaul breathing]"
    - T1DM, [BG HI], [ketones 5.8], [vomiting]
    - "[glucose 780], [obtunded], profoundly dry"
    - on SGLT2i, [ketotic], [tachypnoeic], pH 7.1
    - "?[DKA], [lethargic]"
    - IDDM, [acetone breath], [deep rapid resps], abd pain
  extras: [thirst, stomach pain, dry tongue, weakness, frequent peeing]

- name: diabetic crisis in a child
  level: EMERGENCY
  system: metabolic
  ages: [1, 13]
  onset: hours
  vitals: [tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - he has been [drinking constantly], has got thin and is now [breathing heavily]
    - his breath [smells of pear drops] and he [keeps falling asleep]
    - he has type 1 and is [vomiting] with [high ketones]
    - he was [endlessly thirsty] and wetting the bed and today is [hard to wake]
    - the doctor pricked his finger, the [sugar was very high], and he is [floppy]
    - he is [panting] without a cough and has been [peeing all the time]
    - his pump blocked and he has [tummy pain], [sickness] and [sighing breaths]
    - he has [wasted away], begs for water and is now [talking nonsense]
    - he is just lying quietly, but his meter says [HI] and he [barely answers]
    - he has [sweet smelling breath], [sunken eyes] and keeps throwing up
    - he has a metabolic disorder, cannot keep his feeds down and is [going limp]
    - the school nurse says his [ketones are 4] and he is [drowsy]
    - he is diabetic and [breathing deep and fast] and looks [dazed]
    - he has had [terrible thirst] and now he is [vomiting] and [listless]
  clinical:
    - paediatric [DKA]
    - new T1DM, [drowsy]
    - "[ketoacidosis]"
    - "[high ketones], [vomiting]"
    - "[metabolic crisis]"
    - "[polydipsia], wt loss, now [Kussmaul resps], [lethargic]"
    - PCP referral, [glucose 520], [ketonuria], tachypneic
    - known MCADD, [vomiting], [listless], poor intake
    - "[hyperglycaemia], [deep breathing]"
    - pump failure, [ketones 4.6], [somnolent], fruity breath
  extras: [thirst, weight loss, tummy ache, dry lips, bedwetting]

- name: stable diabetes review
  level: ROUTINE
  system: metabolic
  ages: [18, 88]
  onset: none
  lay:
    - his morning [sugars are slightly up] and he feels well
    - I need more [test strips] for my glucose meter
    - he is due his [diabetes check] and has no complaints
    - my [sugar hit 170] after cake and I panicked, but it is normal again
    - he was told he has [prediabetes] and wants diet advice
    - I had a [mild low] last week, fixed it with juice and want to review my doses
    - his [glucose sensor fell off] and his finger pricks are fine
    - I would like my [A1c checked] as it has been a while
    - he wants to be shown how to use his new [insulin pen]
    - diabetes runs in the family so I want a [sugar test], no symptoms
    - he has a [small fatty lump] where he injects and steady readings
    - my metformin makes me [a bit gassy] and I would like to switch
    - he needs his yearly [diabetic foot check] and has no sores
    - my [glucose runs slightly high] some days and I feel completely normal
  clinical:
    - "[diabetes review]"
    - "[glucose check], asymptomatic"
    - "[diabetic supplies]"
    - "[HbA1c] due"
    - "[prediabetes] advice"
    - T2DM, [BG 165], no sx, wants med review
    - "[glucometer broken], has insulin, feels well"
    - "[insulin teaching], sugars in range, no hypos"
    - stable [DM follow-up]
    - "[mildly raised fasting glucose] on screening, well"
  extras: [mild tiredness, dry skin, weight gain, sore fingertips, worry]

- name: dehydration in an adult
  level: URGENT
  system: metabolic
  ages: [45, 95]
  onset: days
  vitals: [tachycardia]
  lay:
    - he is [hardly drinking] and his [urine is dark], though he knows where he is
    - I feel [dried out] and get [lightheaded] whenever I stand
    - he has [stopped eating] and drinking much and is [weak] on his feet
    - my [mouth is parched] and I have only peed once today
    - the care home says he is [dehydrated] and needs a drip
    - since they doubled my water pills I am [dizzy] with [muscle cramps]
    - his [tongue is dry] and his skin stays up when pinched
    - I [cannot drink enough] after a stomach bug and feel [wobbly]
    - he takes [only sips] and is [too tired] to get dressed, but chats sensibly
    - I have been fasting and now have [brown pee], a [headache] and no strength
    - his [feeding tube is out] and he cannot take any fluids by mouth
    - swallowing is so hard that I am [barely getting fluids] and feel [feeble]
    - he has [poor fluid intake] with [cracked lips] and [little urine]
    - I am [very dehydrated] and [weak] and cannot catch up by drinking
  clinical:
    - "[dehydration]"
    - "[poor oral intake]"
    - "[general weakness], [dry]"
    - "[volume depletion]"
    - "[PEG dislodged]"
    - "[decreased PO intake], [dry mucous membranes], alert"
    - "[orthostatic dizziness] on diuretics, [reduced UO]"
    - from NH, [not drinking], [poor turgor], baseline mentation
    - "[dehydrated], [weak]"
    - "[reduced fluid intake], [concentrated urine], needs IV fluids"
  extras: [thirst, headache, dry lips, tiredness, constipation]

- name: child getting dehydrated
  level: URGENT
  system: metabolic
  ages: [0.3, 9]
  onset: hours
  vitals: [tachycardia, low_fever]
  lay:
    - he [keeps vomiting] and has [fewer wet nappies] but is awake and watching us
    - he [throws up every sip] and his [lips are dry]
    - he has had ten [watery diapers] and [will not drink]
    - he is [taking half his feeds] and his [wee is dark]
    - he has [sickness and diarrhoea] and has only peed once today
    - he is [thirsty] and cranky but the Pedialyte [comes straight back]
    - he [refuses all fluids] and his [mouth is sticky], though he still fights us
    - he has been [puking all night] and is [tired] but answers me
    - he cries with [few tears] after lots of [runny poo]
    - his [vomit shoots out] after every feed and he is [losing weight]
    - he has a tummy bug and [cannot keep anything down]
    - he is [peeing much less] and only wants to sit on my lap
    - he has [constant diarrhea] and is [drinking very little] but is alert
    - he has [been sick repeatedly] and his [nappy is barely damp]
  clinical:
    - "[vomiting], [decreased wet diapers]"
    - "[moderate dehydration]"
    - "[gastro], [poor intake]"
    - "[failed oral rehydration]"
    - "[forceful vomiting], alert"
    - "[D&V] x10, [dry lips], alert, CRT 2s"
    - "[refusing fluids], [reduced urine output], irritable but consolable"
    - "[persistent emesis], non-bilious, [tacky mucosa], interactive"
    - "[diarrhoea], [fewer wet nappies]"
    - "[feeds under half] normal, [vomiting], warm peripheries"
  extras: [crankiness, dry lips, tummy cramps, tiredness, sore bottom]

- name: severely dehydrated child
  level: EMERGENCY
  system: metabolic
  ages: [0.05, 6]
  onset: hours
  vitals: [severe_tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - he is [floppy] with [sunken eyes] after all the diarrhoea
    - he has been vomiting and now I [can hardly wake him]
    - his [soft spot is sunken] and he is [too weak to suck]
    - his nappy has been dry all day and night and he is [limp] and [cold]
    - he has a stomach bug and his [skin is mottled] and he [just stares]
    - he has finally stopped crying, but he is [grey] and [will not rouse] to drink
    - he lies [like a rag doll] with a [bone dry mouth]
    - his [hands are icy] and he is [breathing fast] after endless watery poop
    - he only [whimpers weakly], without tears, and his [eyes look hollow]
    - his [skin stays pinched up] and he is [drifting off] all the time
    - he has kept nothing down and now [cannot hold his head] up
    - he is [shrivelled] and [lifeless] and has stopped weeing
    - he is [very drowsy] and [dried out] from sickness and diarrhea
    - he has [deeply sunken eyes] and is [barely responding] after being sick all day
  clinical:
    - "[profound dehydration]"
    - gastro, [lethargic]
    - "[hypovolemic shock]"
    - "[floppy], [sunken fontanelle]"
    - "[listless], [anuric]"
    - D&V, [mottled], [CRT 5s], [drowsy]
    - "[sunken eyes], [skin tenting], [weak cry], no UO"
    - profuse diarrhea, [limp], [cool extremities], thready pulse
    - "[dehydrated], [poorly responsive]"
    - vomiting, now [hard to rouse], [prolonged cap refill]
  extras: [dry mouth, cold feet, pale skin, weak cry, dry nappies]

- name: critical electrolytes or missed dialysis
  level: EMERGENCY
  system: metabolic
  ages: [28, 92]
  onset: hours
  vitals: [bradycardia, hypertension]
  lay:
    - the lab rang to say his [potassium is dangerously high]
    - I [missed dialysis] twice and am [breathless] and swollen
    - his [sodium is very low] and he is [confused] and stumbling
    - I feel all right but was told my [potassium is 7] and to come at once
    - he skipped his kidney machine and his [legs are giving way] with a [slow pulse]
    - my [kidneys have failed] on the blood test and I have [stopped making urine]
    - he has cancer, his [calcium is sky high] and he is [very drowsy]
    - I am on dialysis and have [palpitations] and [heavy numb limbs]
    - his [dialysis fistula is spurting] blood and pressure will not stop it
    - since my thyroid operation my [hands are locked] in spasm and my [throat is tight]
    - he has kidney failure and is [twitching] and [not making sense]
    - my [potassium is critically low] and my [heart keeps skipping]
    - he has [missed three dialysis sessions] and [cannot lie flat]
    - my doctor phoned about a [critical sodium level] and I feel [muddled]
  clinical:
    - "[severe hyperkalemia], ESRD"
    - "[K 6.9]"
    - "[missed HD], [SOB]"
    - "[severe hyponatraemia]"
    - "[acute renal failure], [anuric]"
    - ESRD, [missed dialysis] x2, [weak], [peaked T waves]
    - critical lab, [Na 114], [confused]
    - "[uremic encephalopathy], [fluid overload], needs dialysis now"
    - "[critical potassium]"
    - "[K 2.1] with [ECG changes], profound weakness"
  extras: [weakness, nausea, swollen legs, muscle twitches, itching]

- name: abnormal kidney or salt result, or dialysis access trouble
  level: URGENT
  system: metabolic
  ages: [35, 90]
  onset: days
  lay:
    - his doctor sent him in as his [kidney numbers have worsened] and he is peeing less
    - my [potassium is low] and I have [leg cramps] and feel weak
    - his [sodium has dropped] and he is [tired] and queasy but clear in his mind
    - my [fistula stopped buzzing] and dialysis is due tomorrow
    - his [dialysis line is blocked] and they could not run his session
    - I was told my [creatinine has jumped] and I need fluids and a repeat today
    - his [calcium is raised] and he is [thirsty] and constipated
    - I [missed one dialysis] and my [ankles are puffy], but my breathing is fine
    - the skin round his dialysis catheter is [red and weeping], with no fever
    - my [magnesium is low] again and my [muscles twitch], so I need an infusion
    - he has kidney disease and his [legs are swelling] and his [urine is frothy]
    - the clinic says my [salts are off] and I feel [washed out] and sick
    - he has [abnormal kidney tests] and [nausea] and was told to be seen today
    - my [dialysis graft has clotted] and the hand is warm and normal
  clinical:
    - "[AKI]"
    - "[hypokalemia], [weakness]"
    - "[abnormal labs], [fatigue]"
    - "[clotted AV fistula]"
    - "[rising creatinine]"
    - "[Na 127], [nausea], alert and oriented"
    - "[permcath malfunction], last HD yesterday, no dyspnea"
    - "[K 2.9] on diuretics, [cramps], ECG normal"
    - "[dialysis access problem]"
    - "[acute on chronic CKD], referred for IV fluids, stable"
  extras: [tiredness, muscle cramps, nausea, poor appetite, puffy ankles]

- name: heatstroke
  level: EMERGENCY
  system: metabolic
  ages: [2, 92]
  onset: minutes
  vitals: [high_fever, tachycardia, tachypnea, hypotension]
  responsiveness: voice
  lay:
    - he [collapsed in the heat] and is [talking gibberish]
    - he was shut in a hot car and is [limp] and [burning hot]
    - I have been in the sun all day, have [stopped sweating] and [cannot think straight]
    - his skin is [hot and dry] and he [does not know us] in this heatwave
    - I [blacked out] running in the heat and am [roasting] and cannot walk straight
    - he had a [fit] after hours in the blazing sun
    - I think it is [heatstroke], I am [boiling] and my [words are jumbled]
    - we found him in a sweltering room, [red as a beetroot] and [barely conscious]
    - I only got a bit [overheated] but I [keep passing out]
    - he is [staggering] and [aggressive] after being out in the heat and feels like a furnace
    - I fell asleep in the sauna and am [scorching] and [disoriented]
    - he has [sunstroke] and is [too drowsy to drink]
    - he is [overheated] and [confused] and his skin is baking
    - after the midday sun my [temperature is 41] and I am [fading in and out]
  clinical:
    - "[heat stroke]"
    - "[hyperthermia], [AMS]"
    - "[exertional heatstroke]"
    - heat exposure, [unresponsive]
    - "[heat illness], [seizure]"
    - "[collapse] in heat, [core temp 41.2], [confused]"
    - found in hot vehicle, [obtunded], [hot dry skin]
    - heatwave, no AC, [delirious], [anhidrotic]
    - "[heatstroke], [GCS 11]"
    - prolonged sun exposure, [hyperthermic], [ataxic] and disoriented
  extras: [flushed skin, vomiting, headache, racing pulse, dry skin]

- name: heat exhaustion
  level: URGENT
  system: metabolic
  ages: [10, 80]
  onset: hours
  pain: [2, 5]
  vitals: [tachycardia, low_fever]
  lay:
    - he is [dizzy] and [sick] after a day in the sun but knows where he is
    - I worked outside in the heat and have [cramps all over] and keep [vomiting]
    - he is [sweating heavily] and [weak] and an hour in the shade has not helped
    - I think I have [heat exhaustion], with a [thumping head] and nausea
    - he [overheated] at the match and [cannot keep water down], though he talks normally
    - after hiking in hot weather I am [lightheaded] and my [pee is dark]
    - he is [wiped out] and [queasy] from the heatwave and hardly drinking
    - the kitchen was boiling and I am still [shaky] and [nauseated] despite cooling off
    - he had [too much sun] and has [thrown up] three times but is alert
    - my [legs keep seizing up] after a hot race and I feel [woozy]
    - he came off the field [drained] with a [bad headache] from the heat
    - I am [parched] and [unsteady] after a day at the beach, though my head is clear
    - he has [heat sickness] with [muscle cramps] and [vomiting] and is fully awake
    - I got [too hot] gardening and remain [weak] and [giddy] after resting indoors
  clinical:
    - "[heat exhaustion]"
    - "[heat cramps], [vomiting]"
    - heat exposure, [dizzy]
    - "[heat related illness], alert"
    - "[overheated], [dehydrated]"
    - outdoor work, [weak], [N/V], sweating, GCS 15
    - post race [cramping] and [lightheadedness], oriented, needs IVF
    - sun exposure, [headache], [vomited] x3, mentation normal
    - "[heat stress], [nausea]"
    - hot day, [fatigue] and [orthostatic sx] despite cooling
  extras: [thirst, headache, heavy sweating, tiredness, flushed face]

- name: hypothermia
  level: EMERGENCY
  system: metabolic
  ages: [14, 96]
  onset: hours
  vitals: [hypothermia, bradycardia, slow_breathing]
  responsiveness: voice
  lay:
    - we found him outside [freezing cold] and [barely responding]
    - he has [stopped shivering] and is [mumbling] after being lost in the snow
    - I fell through the ice and am [numb all over] and [getting sleepy]
    - his heating was off and he is [cold as marble] and [confused]
    - I am soaked and [frozen], and [my speech is slurred]
    - he lay all night on the cold floor and is [blue] and [hard to wake]
    - I have been stuck out in a blizzard and [keep stumbling] and [cannot think]
    - he is [taking his clothes off] in the frost and [talking rubbish]
    - I do not even feel cold now, just [drowsy], and the thermometer says [31 degrees]
    - he was pulled from the river [stiff with cold] and is [breathing slowly]
    - my feet are [frozen solid], [white and hard], after a night on the mountain
    - he slept rough in the sleet and has [hypothermia] and a [faint pulse]
    - he is [icy to the touch] and [very drowsy] after being out in the cold
    - I am [chilled to the core] from the sea and [keep drifting off]
  clinical:
    - "[hypothermia]"
    - cold exposure, [AMS]
    - "[core temp 30.5]"
    - "[hypothermic], [bradycardic]"
    - "[deep frostbite]"
    - found outdoors, [cold], [obtunded], not shivering
    - "[cold water immersion], [slurred speech], temp 32"
    - long lie, unheated home, [hypothermic], [drowsy]
    - "[severe hypothermia]"
    - "[environmental exposure], [confused], temp unrecordably low"
  extras: [blue lips, stiff limbs, pale skin, clumsiness, slow speech]

- name: mild effects of heat or cold
  level: ROUTINE
  system: metabolic
  ages: [10, 75]
  onset: days
  pain: [0, 3]
  lay:
    - he [felt hot and tired] in the sun but was fine after a drink and some shade
    - I get [chilblains] on my toes every winter and they [itch]
    - he had a [calf cramp] in the heat that went with water and stretching
    - I nearly froze to death at the bus stop, but my [tingly fingers] are warm and pink again
    - his [ankles puff slightly] in hot weather and go down overnight
    - my [fingers go white] in the cold and come back within minutes
    - he was [a bit thirsty] after sport, has drunk plenty and is peeing normally
    - I [sweat a lot] in summer and want a stronger antiperspirant
    - his [ears got nipped] by the frost and now look and feel normal
    - I always have [cold hands and feet] and wonder why
    - he got [chilled] in the rain, warmed up at home and is his usual self
    - I had a [slight headache] after the beach that eased with fluids
    - he has [itchy red toes] from the cold with no blisters
    - I get [mild cramps] on hot days and want advice on what to drink
  clinical:
    - "[chilblains], toes"
    - "[frostnip], rewarmed"
    - "[heat cramp], resolved"
    - "[Raynaud's], usual pattern"
    - "[mild heat edema]"
    - "[felt overheated], now asymptomatic, drinking well, normothermic"
    - brief [cold exposure], digits pink, sensation intact
    - "[excess sweating] in summer, longstanding, well"
    - "[pernio], mild"
    - "[mild thirst] post exercise, rehydrated orally, no dizziness"
  extras: [dry skin, mild tiredness, chapped lips, itching, thirst]

- name: thyroid storm or adrenal crisis
  level: EMERGENCY
  system: metabolic
  ages: [12, 80]
  onset: hours
  vitals: [severe_tachycardia, fever, hypotension]
  lay:
    - he has Addison's and is [vomiting] and [too weak to stand]
    - my thyroid is overactive and I have a [high fever] and a [galloping heart]
    - he stopped his steroids suddenly and has [collapsed]
    - I depend on hydrocortisone, [cannot keep it down] and am [close to fainting]
    - he has Graves disease and is [burning up], [agitated] and [confused]
    - I think I am going into [adrenal crisis] and have used my injection
    - his adrenal glands do not work and he is [grey] and [drowsy] with a stomach bug
    - I quit my carbimazole and now I am [drenched], [shaking] and my [pulse is 160]
    - his specialist said it may be a [thyroid storm] and to call an ambulance
    - it is only a tummy upset, but I have no cortisol of my own and [keep blacking out]
    - he has a pituitary condition and is [limp] and [muddled] after missing his steroid doses
    - I have adrenal insufficiency with [severe belly pain] and [very low blood pressure]
    - he is steroid dependent and is [being sick] and [hard to rouse]
    - my [hyperthyroidism] has gone wild, with [fever], [racing heartbeat] and breathlessness
  clinical:
    - "[adrenal crisis]"
    - "[thyroid storm]"
    - "[Addisonian crisis]"
    - "[thyrotoxicosis], [delirium]"
    - "[myxedema coma]"
    - Addison's, [vomiting], [hypotensive], missed hydrocortisone
    - Graves, [hyperpyrexia], [HR 165], [agitated]
    - steroid dependent, [collapse], [low BP], low glucose
    - "[thyrotoxic crisis]"
    - adrenal insufficiency, D&V, [lethargic], [shocked]
  extras: [sweating, diarrhoea, trembling, weakness, stomach pain]

- name: thyroid, weight or mild blood test finding
  level: ROUTINE
  system: metabolic
  ages: [18, 85]
  onset: weeks
  lay:
    - he is [a bit tired] and [gaining weight] and wants his thyroid tested
    - my [thyroid levels] were [slightly off] and I was told to book a review
    - he has a [small neck lump] that moves when he swallows and causes no trouble
    - my [cholesterol is high] and I am convinced I am a walking time bomb
    - he [feels the cold] and has [dry hair] but works as normal
    - I have an [underactive thyroid] and think my dose needs a tweak
    - his blood test showed [low vitamin D] and he wants supplements
    - I would like [help losing weight]
    - his [kidney function] is [mildly reduced], the same as last year
    - my [potassium was borderline] and they want a repeat next week, I feel fine
    - he has had a [goitre] for years and it has not grown
    - I am on dialysis, up to date with sessions, and want [diet advice]
    - he needs his [thyroid blood test] and feels much as usual
    - I am [sluggish] and [putting on pounds] and wonder about my hormones
  clinical:
    - "[hypothyroidism] review"
    - "[thyroid nodule]"
    - "[weight gain]"
    - "[high cholesterol]"
    - "[TFT check]"
    - "[mildly raised TSH], [cold intolerance], otherwise well"
    - stable [CKD 3], for repeat U&E, asymptomatic
    - "[vitamin D deficiency] on screening, wants replacement"
    - "[goiter], unchanged"
    - "[borderline sodium] on outpatient labs, no sx, recheck"
  extras: [dry skin, mild tiredness, thinning hair, brittle nails, constipation]

- name: low blood sugar that has been corrected
  level: URGENT
  system: metabolic
  ages: [10, 88]
  onset: hours
  lay:
    - he has had [three hypos] today, and is alert with a normal reading now
    - my [sugar dipped] twice on my new tablets and I am fine after eating but worried it will again
    - the paramedics treated his [low sugar] and he is himself again but needs watching
    - I am diabetic and [cannot eat] with this bug, so my [levels keep sagging] to borderline
    - he went [shaky] with a low, recovered on juice, and is on long acting insulin
    - I had a [night time hypo] that needed help and am now awake with a safe level
    - his [glucose ran low] again after lunch and is back up, and he has kidney trouble
    - I am not diabetic but my [sugar measured low] when I got [sweaty], better after food
    - he is type 1 with [mild ketones], [off his food], and is alert and sipping
    - my insulin was changed and I have had [repeated lows] today, each fixed with sweets
    - he had a [diabetic low] on glipizide and is now chatting and eating a sandwich
    - I took my insulin and then [vomited my meal], and my level is holding for now
    - he has had [several low readings] today but is wide awake and normal after snacks
    - my [blood sugar dropped] twice this morning and has come back up each time
  clinical:
    - "[hypoglycemia], resolved"
    - "[treated hypo], alert"
    - "[labile glucose]"
    - "[recurrent lows], now euglycaemic"
    - T1DM, [poor intake]
    - "[low BG] corrected by EMS, now 118, A&Ox4"
    - "[hypo] on gliclazide, recovered, GCS 15, for observation"
    - IDDM sick day, [nausea], [ketones 1.0], drinking
    - "[corrected hypoglycaemia]"
    - "[hypoglycemic episodes] x3 today, currently normal and eating"
  extras: [tiredness, headache, hunger, mild nausea, worry]

- name: well child with a growth or appetite worry
  level: ROUTINE
  system: metabolic
  ages: [2, 14]
  onset: weeks
  lay:
    - he is the [shortest in class] but healthy and active
    - he is [putting on weight] and we would like diet advice
    - he is a [fussy eater] yet keeps growing and has lots of energy
    - he [lives on crackers] and I swear he will starve, though the scales say he is fine
    - he has type 1 with steady sugars and needs a [school care plan]
    - he [drinks more] on hot days, has not lost weight and is dry at night
    - he has started getting [body odour] sooner than his friends
    - he [looks skinny] after a growth spurt and eats like a horse
    - he is due his [thyroid check] and is doing well on the tablets
    - his [insulin pump site] is a bit [itchy] and his readings are good
    - he is vegetarian and we wonder whether he [needs vitamins]
    - he seems [late starting puberty] but is otherwise well
    - he is [growing slowly] and we want his height measured
    - he has a [small appetite] but plays all day and follows his growth line
  clinical:
    - "[short stature]"
    - "[height check]"
    - "[childhood obesity] advice"
    - "[selective eating], thriving"
    - "[puberty query]"
    - T1DM [school plan update], BG in range, well
    - parent concerned re [slim build], tracking centiles, active
    - congenital hypothyroidism, [TFTs due], developing normally
    - "[weight review], well child"
    - "[small appetite], normal growth, energetic, no thirst"
  extras: [picky eating, dry skin, snacking, shyness, growing pains]
