- name: stroke
  level: EMERGENCY
  system: brain
  ages: [40, 96]
  onset: minutes
  vitals: [hypertension]
  lay:
    - his [face has dropped] on one side and his [speech is slurred]
    - I [can't lift my arm] and my right [leg is dragging]
    - he is suddenly [talking gibberish] and doesn't understand me
    - my [left side went numb] all at once and I dropped my cup
    - he has a [crooked smile] and his [hand hangs limp]
    - I know what I want to say but the [words won't come out]
    - he sounds [drunk without drinking] and keeps [leaning to one side]
    - it's probably how I slept but [half my body] is [weak] and my mouth feels odd
    - I think he's having a [stroke], he's [paralysed] down the right
    - I suddenly [lost half my vision] in both eyes and my [hand is clumsy]
    - he woke up [unable to speak] with [dribble from one corner] of his mouth
    - all of a sudden I'm [seeing double], [slurring] and [can't stand upright]
    - his [mouth is drooping] and he [can't grip] with his left hand
    - my [arm and leg] have [gone weak] on one side and I sound garbled
  clinical:
    - "[CVA]"
    - "[code stroke]"
    - "[L sided weakness]"
    - "[slurred speech], [facial droop]"
    - "[aphasia]"
    - "[R hemiparesis], [dysarthria], LKW 40 min ago"
    - "[FAST positive], [arm drift], gaze deviation, hx AF"
    - acute [ataxia], [diplopia] and [unilateral numbness]
    - "[hemiplegia], sudden onset"
    - new [motor weakness] R arm, [dysphasia], in thrombolysis window
  extras: [headache, dizziness, drooling, unsteadiness, fright]

- name: mini-stroke
  level: EMERGENCY
  system: brain
  ages: [48, 94]
  onset: minutes
  vitals: [hypertension]
  lay:
    - his [face drooped] for ten minutes just now but he says he's fine
    - my [arm went dead] and my [speech slurred], then it all came back
    - he [couldn't get words out] at breakfast and it has happened twice since
    - a [curtain came down] over one eye and lifted a few minutes later
    - he had a funny turn where his [right side went weak], it seems to have passed
    - I feel silly coming in, my [hand stopped working] and my [lip sagged] briefly
    - he may have just had a [mini-stroke], he was [talking nonsense] for a while
    - my [left leg and arm] keep [going numb] together and then recovering
    - he dropped his fork and [slurred] for a quarter of an hour, normal now
    - I [couldn't read or speak] for a short spell and I have atrial fibrillation
    - his [smile went lopsided] in the car and straightened by the time we parked
    - I've had a [TIA] before and the same [one-sided weakness] just came and went
    - he briefly [lost his speech] and the [use of one arm] an hour ago
    - my [face and hand drooped] on the left for a little while just now
  clinical:
    - "[TIA]"
    - "[transient aphasia]"
    - "[amaurosis fugax]"
    - "[crescendo TIAs]"
    - "[resolved facial droop]"
    - 20 min [R arm weakness] and [slurring], now resolved
    - "[stuttering neuro deficit], AF, not anticoagulated"
    - episode of [word finding difficulty] and [hemisensory loss] today
    - "[transient hemiparesis]"
    - r/o [TIA], [dysarthria] 1 hr ago, back to baseline
  extras: [mild headache, tiredness, worry, lightheadedness, shakiness]

- name: sudden confusion
  level: EMERGENCY
  system: brain
  ages: [25, 98]
  onset: hours
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he is suddenly [confused] and [lost] in his own street
    - he's [not making sense] and was perfectly sharp yesterday
    - I've become [muddled] all at once and [can't work out] what day or place this is
    - he [doesn't recognise us] and is [picking at the air]
    - he is very [drowsy] and drifts off halfway through answering
    - his dementia is usually mild but today he's [delirious] and [hard to rouse]
    - I [keep losing time] and people say I'm [talking rubbish], this has never happened
    - he is [acting strangely], put his shoes in the oven and [can't say his name]
    - he's [out of it], just [staring and mumbling]
    - I'm suddenly [disoriented] in my own house and [can't stay awake]
    - he has liver disease and has become [sleepy] and [mixed up]
    - he is pleasant enough but abruptly [away with the fairies] and thinks it's 1970
    - he woke up [bewildered] and [rambling], which is not like him at all
    - I've turned really [confused] since lunch and [can't follow] what anyone says
  clinical:
    - "[AMS]"
    - "[altered mental status]"
    - "[acute confusion]"
    - "[delirium]"
    - "[mental change], [lethargy]"
    - new [disorientation], A&Ox1, baseline x4 per family
    - "[drowsy], [GCS 12], from nursing home, cause unknown"
    - "[encephalopathic], [somnolent], not following commands"
    - "[altered mentation]"
    - sudden [confusion] and [agitation], normally independent and oriented
  extras: [restlessness, poor appetite, unsteadiness, incontinence, glazed eyes]

- name: collapsed and unresponsive
  level: EMERGENCY
  system: brain
  ages: [0.5, 98]
  onset: minutes
  vitals: [slow_breathing, hypotension, low_oxygen]
  responsiveness: unresponsive
  lay:
    - he [won't wake up] however hard I shake him
    - I found him [unconscious] on the bathroom floor
    - he [collapsed] and is [not responding] to anything
    - he is breathing but [out cold] and making a snoring sound
    - he went [floppy] and his [eyes rolled back] and he hasn't come round
    - we thought he was napping but we [can't rouse him]
    - he [passed out] ten minutes ago and is [still out]
    - he [doesn't react] when I pinch him or shout his name
    - someone is [lying motionless] on the sidewalk and [won't answer]
    - he seems to be in a [coma], his arms just drop when lifted
    - he is [slumped over] and only [groans], eyes shut
    - he looks peaceful but he [hasn't stirred] and [nothing wakes him]
    - he is [unresponsive] on the carpet and completely [limp]
    - he fell in a heap and I [can't wake him]
  clinical:
    - "[unresponsive]"
    - "[found unconscious]"
    - "[unconscious]"
    - "[GCS 3]"
    - "[comatose]"
    - "[obtunded], [responds to pain only], snoring respirations"
    - "[collapse], [decreased LOC], unknown downtime, NPA in situ"
    - "[stupor], pupils unequal, not protecting airway"
    - "[unrousable]"
    - BIBA [unresponsive] at home, [GCS 6], glucose normal
  extras: [pale skin, noisy breathing, incontinence, drooling, cold hands]

- name: ongoing or repeated seizure
  level: EMERGENCY
  system: brain
  ages: [0.5, 85]
  onset: minutes
  vitals: [tachycardia, low_oxygen]
  responsiveness: unresponsive
  lay:
    - he is [having a seizure] right now and it [won't stop]
    - he has been [fitting] for more than five minutes
    - his whole [body is jerking] and he's [foaming at the mouth]
    - he's had [three fits] in a row [without waking] in between
    - we gave the rescue medicine and he is [still convulsing]
    - he went [rigid], his [eyes rolled up] and now he's [thrashing]
    - he is [shaking violently] on the ground and [turning blue]
    - his [seizures keep coming] one after another
    - his [jaw is clenched], his [limbs are twitching] and he can't hear me
    - he has epilepsy but this [attack is much longer] than any before
    - he's hot and has been [convulsing] for a quarter of an hour
    - he stopped for a moment and has [started seizing again]
    - he is in the middle of a [fit] and it's been [going ten minutes]
    - his arms and legs [keep jerking] and he is [not responding]
  clinical:
    - "[status epilepticus]"
    - "[actively seizing]"
    - "[seizure]"
    - "[convulsions], ongoing"
    - "[cluster seizures]"
    - "[GTC] over 10 min, midazolam x2, still seizing"
    - "[recurrent sz] without return to baseline"
    - "[prolonged febrile convulsion], [cyanosed], PR diazepam given"
    - "[fitting] on arrival"
    - continuous [tonic clonic activity], no response to lorazepam
  extras: [bitten tongue, incontinence, drooling, noisy breathing, sweating]

- name: first seizure
  level: EMERGENCY
  system: brain
  ages: [6, 88]
  onset: minutes
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he just had a [seizure] for the first time and is still [groggy]
    - I woke on the floor with a [bitten tongue] and they say I was [convulsing], never before
    - he has no epilepsy but he [stiffened and shook] and now he's [dazed]
    - I've just had my [first ever fit] and I'm still [muddled]
    - he cried out, fell and [jerked all over], and [doesn't know me] yet
    - I have cancer and just had a [seizure] out of nowhere
    - he had a [fit] half an hour ago and [isn't coming round] properly
    - my arm started [jerking by itself], then I [blacked out] and wet myself
    - he stopped drinking two days ago and just had a [convulsion]
    - people tell me I had a [grand mal] and one [side is still weak]
    - he [shook in his sleep], bled from the mouth and is [hard to wake]
    - I had a bad [headache] and then a [seizure], which I've never had
    - he had his [first seizure] in the shop and remains [sleepy and confused]
    - I'm not epileptic but I just [had a fit] and can't think clearly
  clinical:
    - "[new onset seizure]"
    - "[first fit]"
    - "[postictal]"
    - s/p [seizure], [confused]
    - "[sz], no prior hx"
    - witnessed [tonic clonic] 3 min, remains [drowsy], no epilepsy
    - "[focal seizure] then [Todd's paresis], known brain mets"
    - "[convulsive episode], [tongue biting], prolonged post-ictal phase"
    - "[first seizure], [drowsy]"
    - "[unprovoked seizure] just PTA, [disoriented], incontinent"
  extras: [sore muscles, headache, wet clothes, nausea, exhaustion]

- name: dangerous headache
  level: EMERGENCY
  system: brain
  ages: [18, 85]
  onset: minutes
  pain: [8, 10]
  vitals: [hypertension]
  lay:
    - the [worst headache] of my life hit me in a single second
    - he said it was like a [hammer blow] to the head and then he [vomited]
    - something [burst in my head] while lifting and my [neck is stiff]
    - he has a [sudden blinding headache] and is getting [drowsy]
    - an [explosive headache] came on during sex and won't let go
    - he is [screaming] and holding his head and [one pupil is huge]
    - I get migraines but this [instant agonizing headache] is nothing like them
    - he has a brain aneurysm and a [sudden severe headache]
    - it felt like being [kicked in the skull] out of nowhere and I'm [seeing double]
    - he has a shunt and a [terrible headache] with [vomiting] and [sleepiness]
    - I take warfarin and have an abrupt [excruciating head pain]
    - he got a [thunderclap] pain at the back of his head and [briefly collapsed]
    - my [head exploded with pain] all at once, I've never felt anything like it
    - he was fine one moment and had his [worst ever headache] the next
  clinical:
    - "[thunderclap headache]"
    - r/o [SAH]
    - "[worst HA of life]"
    - "[sudden severe headache]"
    - "[headache], [AMS]"
    - abrupt [occipital HA] 10/10, [neck stiffness], emesis
    - VP shunt, [headache], [vomiting], increasingly [lethargic]
    - "[severe HA] peak in seconds, [photophobia], on Eliquis"
    - "[explosive headache], [vomiting]"
    - "[sudden onset HA] on exertion, maximal instantly, FHx aneurysm"
  extras: [vomiting, light sensitivity, neck ache, sweating, blurred vision]

- name: spreading paralysis
  level: EMERGENCY
  system: brain
  ages: [12, 85]
  onset: hours
  vitals: [tachypnea]
  lay:
    - the [weakness is climbing] from my feet to my hips and now my hands
    - he suddenly [can't move his legs] or feel them
    - I'm [numb from the waist] down and [can't stand] or pee
    - he has myasthenia and now [can't swallow] or [hold his head up]
    - after a stomach bug my [legs gave out] and my [breaths feel shallow]
    - he has cancer in his spine and [both legs are failing]
    - I woke up [paralyzed] in both legs with no injury
    - his [eyelids droop], his [voice is fading] and his [arms are going limp]
    - the tingling has spread to my ribs and I [can no longer walk]
    - he walked this morning and now [all four limbs] are [too weak] to lift
    - my [muscles are shutting down] one after another and I [choke on water]
    - he has [lost the use] of his legs and is [wetting himself]
    - my [paralysis is spreading] upward and it's getting [hard to cough]
    - he is rapidly [losing strength] in both arms and legs and [can't get up]
  clinical:
    - "[ascending paralysis]"
    - suspected [Guillain-Barre]
    - "[myasthenic crisis]"
    - "[acute paraplegia]"
    - "[acute myelopathy], [paralysis]"
    - rapidly [progressive BLE weakness], [areflexia], weak cough
    - MG with [bulbar weakness], pooling secretions, falling FVC
    - new [paraparesis], [sensory level] T8, urinary retention
    - "[acute quadriparesis]"
    - "[ascending weakness] post viral, now [unable to walk], ?GBS"
  extras: [tingling feet, backache, exhaustion, fright, aching muscles]

- name: severe migraine
  level: URGENT
  system: brain
  ages: [12, 62]
  onset: hours
  pain: [6, 9]
  lay:
    - it's one of my [migraines] but the tablets won't stay down for [vomiting]
    - he is lying in the dark with a [bad migraine] that his triptan hasn't touched
    - my usual [one-sided throbbing] built up slowly and has lasted three days
    - he had his normal zigzags and now a [pounding head] and [nausea]
    - I need the drip I get when my [migraine won't break]
    - he has a [sick headache] like always, only he [can't keep water down]
    - the [light hurts my eyes] and my [temple is pulsing], same as my other bad attacks
    - his [cluster headaches] are back and he's pacing with pain behind one eye
    - I've tried everything at home and this [migraine] is still an eight
    - he gets these monthly but today's [banging headache] has him [retching]
    - my period brought on a [splitting migraine] and I [keep throwing up]
    - he's alert and moving normally but his [migraine is severe] and painkillers failed
    - my typical [migraine] has dragged on and I'm [being sick] with it
    - he has a [throbbing headache] like his past migraines and nothing is relieving it
  clinical:
    - "[migraine], [vomiting]"
    - "[intractable migraine]"
    - "[status migrainosus]"
    - "[cluster headache]"
    - "[HA], [N/V], hx migraines"
    - typical [migraine] failed sumatriptan, [photophobia], neuro intact
    - gradual [unilateral throbbing HA] 8/10, similar to prior
    - "[migraine with aura], usual pattern, needs IV antiemetic"
    - "[severe migraine], known"
    - recurrent [migraine], [emesis] x4, no deficits, afebrile
  extras: [nausea, noise sensitivity, light sensitivity, tiredness, pale face]

- name: new persistent headache
  level: URGENT
  system: brain
  ages: [14, 85]
  onset: days
  pain: [4, 7]
  lay:
    - I never get headaches but this [headache keeps building] day after day
    - he has a [constant headache] that painkillers don't shift, he's alert and walking fine
    - my [head hurts more] each morning and I feel [queasy] with it
    - he's had a [steadily worsening headache] and has missed work, no weakness or fever
    - since my epidural I get a [bad headache] whenever I sit up
    - he has a new [ache in his temple] and his [scalp is tender], sight is normal
    - this [pressure in my skull] crept up gradually and now wakes me at night
    - he complains of a [strong headache] that's different from his usual and came on slowly
    - I get [electric shocks] through my cheek so bad that I can't eat
    - his [head has been pounding] nonstop and he feels [sick], speech is clear
    - I have a [nasty headache] that's worse when I bend and it just won't go
    - his doctor wants a scan today for a [headache that won't settle]
    - my [headache has got worse] bit by bit despite tablets, no numbness or confusion
    - he has an [unrelenting headache] that began gradually and is new for him
  clinical:
    - "[headache]"
    - "[persistent HA]"
    - "[worsening headache], [nausea]"
    - "[post LP headache]"
    - "[trigeminal neuralgia] flare"
    - gradual onset [HA] 6/10, no relief OTC, nonfocal
    - new [temporal headache], [scalp tenderness], vision intact
    - "[progressive cephalgia], worse mornings, GCS 15, no meningism"
    - "[new daily headache]"
    - "[constant frontal HA], failed analgesia, no neuro deficit"
  extras: [nausea, poor sleep, tiredness, low appetite, irritability]

- name: vertigo
  level: URGENT
  system: brain
  ages: [25, 85]
  onset: hours
  lay:
    - the [room is spinning] and I [keep vomiting], my speech and arms are fine
    - he gets violent [vertigo] every time he turns his head
    - everything [whirls round] when I roll over and I daren't get out of bed
    - he feels like he's [on a boat] and is [sick as a dog], face looks normal
    - my [Meniere's] has struck with [spinning] and a roaring ear
    - he had a cold and now the [walls are moving] and he's [nauseous]
    - I'm so [giddy] I have to hold the furniture, no headache or numbness
    - his [inner ear] trouble is back and the pills aren't stopping the [spins]
    - it's like I just got off a [merry-go-round] and I [can't stop retching]
    - he has to lie still with his eyes shut or the [ceiling turns]
    - my [labyrinthitis] is so bad that I [can't keep food down]
    - he is [dizzy] with a [whirling feeling], but talks clearly and grips equally
    - I have awful [vertigo] and [nausea] whenever I move, no weakness
    - he says the [world keeps spinning] and he has [thrown up] twice
  clinical:
    - "[vertigo]"
    - "[vertigo], [N/V]"
    - "[labyrinthitis]"
    - "[vestibular neuritis]"
    - "[Meniere's attack]"
    - "[room spinning] with head movement, [emesis], FAST negative"
    - "[BPPV] flare, not tolerating PO, no focal signs"
    - "[rotatory dizziness], horizontal nystagmus, meclizine ineffective"
    - "[peripheral vertigo], [vomiting]"
    - "[spinning sensation] and [nausea], speech clear, power equal"
  extras: [nausea, ringing ear, sweating, blocked ear, pallor]

- name: persistent dizziness and weakness
  level: URGENT
  system: brain
  ages: [40, 95]
  onset: days
  lay:
    - I've been [dizzy] all day and feel [wobbly], though I haven't fainted
    - he is [weak all over] and needs help out of his chair, mind is clear
    - I'm [lightheaded] every time I stand since they changed my tablets
    - he has [gone off his legs] gradually and is [eating very little]
    - I feel [woozy] and [drained] and it isn't passing with rest
    - he is [unsteady] and has nearly toppled twice, no droop or slurring
    - my [head is swimming] constantly and I can't manage the shopping
    - he has [lost his strength] and stays in bed, but knows exactly what's going on
    - my [legs are like jelly] and I'm [faint] on walking, no chest pain
    - he keeps having [dizzy spells] and has to sit down quickly
    - I'm getting [feebler] each day and can hardly climb into the bath
    - he has MS and his [walking has slowly worsened] over the week
    - I feel [dizzy] and [generally weak] and it has been getting worse
    - he is [shaky on his feet] and [light-headed] most of the day, fully alert
  clinical:
    - "[dizziness]"
    - "[general weakness]"
    - "[lightheaded]"
    - "[unsteady gait], gradual"
    - "[MS flare]"
    - "[generalized weakness], [poor PO intake], A&Ox3, nonfocal"
    - "[postural dizziness] on new diuretic, no syncope"
    - "[off legs], [reduced mobility], oriented, no lateralising signs"
    - "[dizzy], [weak]"
    - ongoing [giddiness] and [fatigue], denies CP, no LOC
  extras: [tiredness, nausea, dry mouth, low appetite, heavy head]

- name: brief seizure with full recovery
  level: URGENT
  system: brain
  ages: [8, 70]
  onset: hours
  lay:
    - I have epilepsy and had one of my [usual seizures], I'm back to normal now
    - he had a [short fit] after missing his tablets and is wide awake again
    - my first [breakthrough seizure] in a year lasted a minute and I've recovered
    - he is epileptic and had a [typical attack] earlier, now chatting and unhurt
    - I've had [more absences] than usual this week but feel clear between them
    - he had his ordinary [two minute seizure], slept it off and knows where he is
    - I ran out of Keppra and had a [small seizure] last night, alert today
    - his [little jerks] are [more frequent] since the dose changed, fully aware throughout
    - I keep getting my [seizure auras] and think my drug level is low
    - he has a seizure disorder and had [one brief convulsion], completely himself now
    - after a late night I had a [fit] like my others and just feel [achy]
    - he had one of his known [staring spells] at work and came straight out of it
    - I'm a known epileptic, had a [single short seizure] and have come round fully
    - he had his [usual fit] this morning, it stopped by itself and he's eating lunch
  clinical:
    - "[breakthrough seizure], recovered"
    - known epilepsy, [brief sz]
    - "[increased seizure frequency], alert"
    - "[typical seizure], at baseline"
    - "[auras], missed AEDs"
    - epileptic, [single GTC] 1 min, now GCS 15
    - "[habitual focal sz], self terminated, no injury, oriented"
    - sz disorder, [one seizure] overnight, needs phenytoin level
    - "[usual seizure], fully recovered"
    - known epileptic, [short fit], self resolved, A&Ox4
  extras: [tiredness, sore muscles, mild headache, sore tongue, embarrassment]

- name: simple febrile convulsion
  level: URGENT
  system: brain
  ages: [0.6, 5]
  onset: hours
  vitals: [fever]
  lay:
    - he had a [one minute fit] with his [fever] and is now awake and playing
    - he [shook briefly] when his [temperature spiked] but is back to himself
    - he has had [febrile convulsions] before and had another short one, alert now
    - he was [hot] and [twitched for seconds], then cried and had a drink
    - he had a [fever seizure] earlier and is now watching cartoons
    - his eyes rolled and he [jerked briefly] with a [high temperature], smiling again since
    - he has an ear infection and had [one quick convulsion], he's fully recovered
    - the paramedics said it was a [febrile fit] and he's bright and pink now
    - he [went stiff] for half a minute while [feverish] and now wants a snack
    - he had a [single short seizure] with his cold, no rash and acting normally
    - he scared us with a [little fit] when [burning up] but is walking about again
    - he had a [brief shaking spell] with a [fever] after his shots and knows us all
    - he had a [short convulsion] with a [temperature] and is his usual self now
    - his [fever] caused a [quick seizure] that stopped alone, and he's alert and drinking
  clinical:
    - "[simple febrile seizure]"
    - "[febrile convulsion], recovered"
    - "[febrile fit], now alert"
    - "[brief febrile sz]"
    - post [febrile seizure], playful
    - "[generalised sz] under 2 min with [fever], at baseline"
    - "[single convulsion], [pyrexial], no rash, neck supple, interactive"
    - hx febrile seizures, [one episode] today, tolerating fluids
    - "[febrile seizure], resolved"
    - "[fever] with [1 min fit], self limiting, GCS 15"
  extras: [runny nose, flushed cheeks, clinginess, cough, ear tugging]

- name: tension headache
  level: ROUTINE
  system: brain
  ages: [9, 70]
  onset: days
  pain: [1, 4]
  lay:
    - I get a [dull headache] after a day at the computer and paracetamol clears it
    - he has a [mild headache] like a tight hat when he's stressed
    - my head is about to explode, well it's a [slight ache] since I gave up coffee
    - he gets [headaches after reading] and may need glasses
    - there's a [band round my forehead] by evening that goes with sleep
    - he has a bit of a [sore head] from not drinking enough water, improving already
    - I have my usual [stress headache] and [tight shoulders]
    - he wakes with [achy temples] from grinding his teeth, fine by breakfast
    - I have a [hangover headache], nothing that a Tylenol won't fix
    - he gets an [occasional headache] but carries on with everything as normal
    - my [head aches a little] when I skip lunch and stops once I eat
    - he has a [niggly head] during exams, no sickness or sight problems
    - I keep getting [mild tension headaches] at work that ease with a walk
    - he has a [slight headache] on and off and ibuprofen sorts it
  clinical:
    - "[tension headache]"
    - "[mild HA]"
    - "[eye strain headache]"
    - "[caffeine withdrawal HA]"
    - "[stress headaches]"
    - "[band-like HA] 3/10, relieved by APAP, no red flags"
    - intermittent [dull headache] with screen use, neuro normal
    - chronic [TTH], unchanged, no N/V, working as usual
    - "[minor headache], well"
    - "[mild bifrontal ache], responds to OTC, no visual sx"
  extras: [tight neck, tired eyes, poor sleep, work stress, jaw tension]

- name: well-controlled neurological condition
  level: ROUTINE
  system: brain
  ages: [14, 85]
  onset: none
  lay:
    - I need [more migraine tablets] for next time, no headache at the moment
    - he has been seizure free for years and needs his [epilepsy prescription renewed]
    - my [usual migraine] came yesterday, went with one pill, and I need a sick note
    - he had a stroke long ago and wants a [physio referral], nothing has changed
    - I'd like to discuss a [preventer for migraines], I get one a month
    - his Parkinson's is steady and he is due a [medication review]
    - I need a [driving form signed] to say I've had no fits for two years
    - he wants to go through his [normal brain scan] with a doctor
    - my MS is quiet and I'm only here for my [repeat blood forms]
    - he needs a [new splint] for the hand affected by his old stroke
    - I've kept a [headache diary] as asked and things are better
    - he is well and has a [question about alcohol] with his seizure pills
    - I feel fine and just want my [triptan refilled] before a trip
    - he has had no seizures and is here for his [yearly epilepsy check]
  clinical:
    - "[triptan refill]"
    - "[epilepsy review], stable"
    - "[AED Rx] renewal"
    - "[migraine follow-up]"
    - "[neuro referral] request"
    - seizure free 3 yrs, needs [lamotrigine script]
    - old CVA, no new deficit, [paperwork] only
    - stable Parkinson's, [med review], no falls
    - "[migraine prophylaxis advice]"
    - hx migraines, pain free today, requests [repeat meds]
  extras: [mild tiredness, dry mouth, poor sleep, work stress, stiff neck]

- name: momentary head rush
  level: ROUTINE
  system: brain
  ages: [13, 65]
  onset: weeks
  lay:
    - I get a [head rush] for a second if I jump up too fast
    - he [sees stars briefly] getting out of a hot bath, never faints
    - I feel a [little lightheaded] when I skip lunch and fine after a snack
    - he gets [carsick] on winding roads and wants pills for a trip
    - the whole world tilts for [two seconds] after yoga headstands and then I'm normal
    - he was [slightly giddy] after a fairground ride and it wore off
    - I had vertigo last month, it's [nearly gone], and I'd like the exercise sheet
    - he has a [fleeting dizzy moment] after crouching in the garden, otherwise fit
    - I still feel a [gentle sway] after my cruise but I'm working and driving
    - he gets a [touch woozy] playing virtual reality games until he takes a break
    - my new glasses make me [mildly dizzy] on the escalator
    - he has an [occasional head rush] on standing that clears in a blink
    - once in a while I'm [briefly lightheaded] getting off the couch, no falls
    - he has a [second of dizziness] when he stands quickly and is well otherwise
  clinical:
    - "[occasional head rush]"
    - "[motion sickness]"
    - "[fleeting lightheadedness], resolved"
    - "[BPPV follow-up], improved"
    - "[travel sickness] advice"
    - "[momentary dizziness] on rising, no LOC, asymptomatic now"
    - "[mild giddiness] when fasting, resolves with food, gait normal"
    - rare [postural sx] lasting seconds, healthy, no falls
    - "[brief head rush], well"
    - "[transient lightheadedness] after squatting, none today, steady gait"
  extras: [mild tiredness, hunger, thirst, yawning, poor sleep]

- name: gradual forgetfulness
  level: ROUTINE
  system: brain
  ages: [52, 92]
  onset: weeks
  lay:
    - he has become [more forgetful] over the past year but manages at home
    - I keep [misplacing my keys] and would like a memory test
    - he [repeats his stories] and it has crept on over many months
    - I'm [bad with names] these days, though I still do the crossword
    - his dementia is the same as ever and we need a [care assessment]
    - I must be losing my mind, I [forget why] I walked into rooms
    - he [misses appointments] unless they're written down, nothing sudden
    - I've had a bit of [brain fog] for months when I sleep badly
    - he is due a [memory clinic review] and is cheerful and settled
    - Alzheimer's runs in my family and my [recall is slipping] a little
    - he is [slower with bills] than last year but knows the date and where he is
    - I'm a little [absent-minded] since retiring and want to get it looked at
    - his [memory has slowly faded] over a couple of years, no change this week
    - I've noticed [mild forgetfulness] for a long while but cope fine alone
  clinical:
    - "[memory concerns]"
    - "[gradual forgetfulness]"
    - "[MCI] follow-up"
    - "[dementia review], at baseline"
    - "[cognitive screen] request"
    - slow [memory decline] over 1 yr, oriented, independent ADLs
    - known Alzheimer's, no acute change, [donepezil refill]
    - "[subjective memory lapses] for months, A&Ox4"
    - "[chronic memory loss], stable"
    - family report [forgetfulness] over years, alert, safe at home
  extras: [poor sleep, mild worry, hearing loss, low energy, stiff joints]

- name: minor tingling or twitching
  level: ROUTINE
  system: brain
  ages: [16, 80]
  onset: weeks
  lay:
    - I get [pins and needles] in my fingers at night and shaking them fixes it
    - his [eyelid twitches] when he's tired or has had too much coffee
    - my [foot falls asleep] when I sit cross-legged and wakes up when I move
    - he has had a [slight hand tremor] for years when holding a cup
    - my [little finger tingles] if I lean on my elbow too long
    - he has [restless legs] in the evening and fidgets through films
    - my arm was totally dead after I [slept on it], normal within a minute
    - he has the same [tingly toes] from diabetes as always, no sores
    - a muscle in my [calf flickers] after workouts and my strength is normal
    - he has a [numb patch] on his outer thigh from a tight belt
    - my [carpal tunnel] acts up when I type and I'd like a wrist brace
    - he has a [blinking tic] that comes and goes with stress
    - I have [tingling fingertips] after long bike rides and no weakness
    - his [hands shake a little] when he's nervous, as they always have
  clinical:
    - "[carpal tunnel sx]"
    - "[essential tremor], longstanding"
    - "[eyelid twitch]"
    - "[restless legs]"
    - "[chronic neuropathy], unchanged"
    - nocturnal [finger paresthesia] for months, grip normal
    - "[positional tingling] ulnar digits, resolves on moving"
    - "[benign fasciculations] calves, no weakness, high caffeine intake"
    - "[mild tremor], chronic"
    - intermittent [pins and needles] both hands when typing, power intact
  extras: [poor sleep, stiff wrists, tiredness, mild cramp, stress]

- name: mild familiar migraine
  level: ROUTINE
  system: brain
  ages: [10, 60]
  onset: hours
  pain: [1, 4]
  lay:
    - I have one of my [usual migraines] and the tablet is already working
    - he had his normal [zigzag lights] and now just a [faint headache]
    - red wine gave me my [typical migraine], it's mild and I'm eating fine
    - he slept off a [migraine] and only feels a bit [foggy]
    - I get a [small migraine] with every period and naproxen handles it
    - his [migraine is easing] after a lie down, no vomiting
    - my head was splitting earlier, same old [migraine], and it's down to a two now
    - he has the [mild throbbing] he always gets after a late night
    - I had the [shimmering aura] I've had for twenty years and it cleared as always
    - he left work with his [familiar headache] and feels nearly normal after a nap
    - I'm at the [tail end] of a [migraine] and wonder if I can take another dose
    - he gets a [light migraine] when the weather changes and carries on with his day
    - my [migraine] is the same as ever and has mostly gone with aspirin
    - he has a [mild migraine] like all his others and it's getting better
  clinical:
    - "[mild migraine], typical"
    - "[migraine], resolving"
    - "[postdrome]"
    - "[menstrual migraine], mild"
    - "[usual aura], resolved"
    - known migraineur, [HA] 2/10 after triptan, no vomiting
    - "[typical migraine] improving with ibuprofen, tolerating PO, neuro intact"
    - "[familiar unilateral HA], mild, no new features"
    - "[migraine], settling"
    - "[mild throbbing HA], usual pattern, responding to home meds"
  extras: [yawning, tiredness, food cravings, mild queasiness, tight neck]
