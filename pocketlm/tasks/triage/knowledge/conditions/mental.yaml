- name: suicidal intent
  level: EMERGENCY
  system: mental
  ages: [13, 88]
  onset: days
  lay:
    - tonight I am going to [kill myself] and I know how
    - he says he [wants to die] and has [a plan]
    - cannot stop thinking about [ending my life] and I am afraid I will do it
    - he told us quite calmly that he will [take his own life] this weekend
    - feeling [suicidal] and I do not trust myself to be alone
    - he is [threatening suicide] and has locked himself in the bathroom
    - sorry to waste your time, it is only that I have [decided to die]
    - he texted that he is going to [top himself]
    - sitting here with the pills in front of me wanting to [end it all]
    - he is on the bridge and says he will [jump]
    - been planning to [unalive myself] and today the [urge is strong]
    - he keeps saying he will [shoot himself] and there is a gun in the house
    - my [suicidal thoughts] have turned into a real [plan to die]
    - he said he means to [kill himself] as soon as we go out
  clinical:
    - "[SI]"
    - "[suicidal ideation]"
    - "[SI with plan]"
    - "[suicidal]"
    - "[active SI], [access to firearm], needs 1:1"
    - "BIB police, [threatening to jump], psych hold"
    - "states [wants to die], [plan to OD], prior attempts"
    - "[depression] with [suicidal intent], unable to keep safe"
    - "[SI], psych eval"
    - "voicing [suicidal thoughts] with [plan and means]"
  extras: [poor sleep, tearfulness, low mood, poor appetite, exhaustion]

- name: suicidal intent said indirectly
  level: EMERGENCY
  system: mental
  ages: [14, 90]
  onset: days
  lay:
    - everyone will be [better off without me] and after tonight they will be
    - he has [given away his things] and left a [goodbye note]
    - my [goodbye letters] are written and I have [saved up my tablets]
    - he says he is [a burden] and that he will [be gone soon]
    - want to [sleep and never wake] and I have worked out a way
    - he is suddenly peaceful after months of [despair] and has been [saying his goodbyes]
    - my [life is pointless] now so I have [picked a date]
    - he has been [searching ways to die] and we found a [hidden rope]
    - just need someone to take my dog because I [will be gone] for good by morning
    - he posted that this is his [final message] and he is [sorry for everything]
    - keep [standing by the tracks] thinking one step would [make it all stop]
    - he says he is [done with living] and is [stockpiling pills]
    - my affairs are in order and I am [ready to go], tonight is [my last night]
    - he left a [farewell letter] saying we are [better off without him]
  clinical:
    - "[suicide note] found"
    - "[hopeless], [stockpiling meds]"
    - "[suicide risk]"
    - "[preparatory acts]"
    - "[giving away possessions], [goodbye texts], guarded on questioning"
    - "states [better off dead], [researching methods]"
    - "[found on overpass], evasive, says [life is over]"
    - "feels [a burden], [bought rope], rewrote will"
    - "[farewell messages], [hopelessness]"
    - "[wrote goodbye letters], [hoarding tablets], flat affect"
  extras: [withdrawal, poor sleep, flat voice, weight loss, guilt]

- name: low mood
  level: ROUTINE
  system: mental
  ages: [14, 85]
  onset: weeks
  lay:
    - been [feeling down] lately and I would like to talk to someone, no thoughts of harming myself
    - he seems [a bit low] since losing his job but still sees friends
    - get the [winter blues] every year and I want to try therapy
    - he has [lost interest] in his hobbies, he is eating fine and is not suicidal
    - my [mood is flat] though I am getting to work and I feel safe
    - he is [sad] after a breakup and has agreed to see a counsellor
    - still [grieving] and [weepy] some days, but I am coping
    - he is [fed up] and [unmotivated] and wants to discuss antidepressants
    - my [mild depression] is creeping back and I want to catch it early
    - he feels [lonely] and [glum] but is making plans for the summer
    - in a bit of [a rut] and I could use a referral for counselling
    - he is [down in the dumps], though he says he would never hurt himself
    - my [spirits are low] and I would like some support, I am in no danger
    - he has been [mildly depressed] but looks after himself and keeps busy
  clinical:
    - "[low mood], no SI"
    - "[mild depression]"
    - "[counseling request]"
    - "[bereavement] support"
    - "[feeling down], denies SI/HI, functioning at work"
    - "[depressed mood], good supports, wants therapy referral"
    - "[seasonal low mood], no self-harm, future oriented"
    - "stable [dysthymia], here to discuss SSRI"
    - "[sadness], denies SI"
    - "[mild anhedonia], eating and sleeping, no risk identified"
  extras: [tiredness, poor concentration, comfort eating, irritability, low motivation]

- name: panic attack
  level: URGENT
  system: mental
  ages: [14, 50]
  onset: hours
  vitals: [tachycardia]
  lay:
    - having one of my [panic attacks] and I [cannot calm down], no chest pain
    - he is [shaking] and [sobbing] with [panic] and his usual tricks are not working
    - my [anxiety] is through the roof and my [fingers are tingling] like in past attacks
    - he is [freaking out] after bad news and [cannot sit still]
    - waves of [terror] keep hitting me and I am [trembling] all over
    - he has had back to back [panic attacks] and is too scared to leave the room
    - feel [unreal] and [overwhelmed with dread], just like my last anxiety attack
    - he is [hyperventilating from nerves] again and slows down when we count with him
    - my [flashbacks] have set off a [huge panic] and I need help, I am not suicidal
    - he is in a [terrible state of anxiety] and [retching] with fear
    - took my calming pill and I am still [panicking] and [jittery]
    - he had a [meltdown] at work and is [pacing] and [frightened] but cooperative
    - this [panic attack] will not pass and I [keep shaking]
    - he is [beside himself with anxiety] and [crying uncontrollably], no danger to anyone
  clinical:
    - "[panic attack]"
    - "[acute anxiety]"
    - "[anxiety attack]"
    - "[acute stress reaction]"
    - "known panic d/o, [hyperventilating], [tingling hands], no CP"
    - "[severe anxiety], [tremulous], tearful, denies SI"
    - "[PTSD flashbacks], [very distressed], redirectable"
    - "[recurrent panic] despite PRN lorazepam, sats normal"
    - "[panic], [shaking]"
    - "[highly anxious] and [restless], typical of prior attacks"
  extras: [dry mouth, sweaty palms, nausea, tingling lips, tearfulness]

- name: psychosis
  level: EMERGENCY
  system: mental
  ages: [16, 70]
  onset: days
  lay:
    - he is [hearing voices] that [order him to hurt] people
    - the [voices] are [telling me to die] and I cannot hold out against them
    - he thinks the [government is spying] on him and has [barricaded the door]
    - they have [put a chip] in my head and I need to [cut it out]
    - he stopped his schizophrenia tablets and is [wandering in traffic] [shouting at nobody]
    - there are [demons in my walls] and I have to [burn them out]
    - he believes all his [food is poisoned] and has [stopped eating and drinking]
    - perfectly well, but the [radio sends me orders] and I [must obey] them
    - he is [seeing things] and is so [paranoid] that he sleeps with a knife
    - my neighbours have been [replaced by impostors] and are [coming to kill me]
    - he has [lost touch with reality] and is [terrified] and [speaking gibberish]
    - he stands [frozen like a statue] and [mute] and will not take water
    - the [voices in my head] keep [commanding me] to do dangerous things
    - he is [hallucinating] and tried to [climb out the window] to escape imaginary attackers
  clinical:
    - "[acute psychosis]"
    - "[command hallucinations]"
    - "[paranoid], [agitated]"
    - "[catatonia]"
    - "schizophrenia off meds, [disorganized], [responding to internal stimuli]"
    - "[bizarre behavior], [delusional], found in roadway"
    - "[AVH] telling pt to [harm others], flight risk"
    - "[first episode psychosis], [gravely disabled], sectioned"
    - "[psychotic], unsafe"
    - "[persecutory delusions], [hearing voices], barricaded at home"
  extras: [sleeplessness, muttering, poor hygiene, pacing, suspiciousness]

- name: violence or threats to others
  level: EMERGENCY
  system: mental
  ages: [14, 80]
  onset: hours
  vitals: [tachycardia]
  lay:
    - he is [smashing up the house] and [threatening to kill] us
    - scared I am going to [seriously hurt someone] tonight, I have a knife on me
    - he is [waving a blade] around and [screaming] at everyone
    - have made up my mind to [kill my boss] and I know where to wait
    - he has turned [violent] and it takes three people to hold him
    - my [rage] is out of control and I am about to [attack somebody]
    - he is [punching] and [biting] the care staff and cannot be talked down
    - keep getting [urges to strangle] my flatmate and I nearly did it
    - he quietly said he is going to [shoot the neighbours] and went for his gun
    - please lock me up before I [stab someone], I mean it
    - he has [gone berserk] and is [throwing furniture] at people
    - he is [extremely agitated] and [threatening to burn] the place down with us inside
    - having [thoughts of killing] a particular person and I have [got a weapon]
    - he is [lashing out] at anyone who comes near and has [attacked a stranger]
  clinical:
    - "[HI]"
    - "[homicidal ideation]"
    - "[combative]"
    - "[severe agitation]"
    - "[violent], BIB police in [restraints], security called"
    - "[threatening staff], [aggressive], failed verbal de-escalation"
    - "[HI with plan], named target, has weapon"
    - "[assaultive] at group home, [danger to others]"
    - "[violent behavior]"
    - "[agitated] and [striking out], needs IM sedation"
  extras: [shouting, pacing, sweating, clenched fists, sleeplessness]

- name: suicide attempt or serious self-harm
  level: EMERGENCY
  system: mental
  ages: [13, 80]
  onset: minutes
  lay:
    - he [tried to hang himself] and we got him down
    - just [cut my wrists] because I [wanted to die]
    - we found him in the garage with the engine running, he [meant to die]
    - feel okay now, but earlier tonight I [tried to kill myself]
    - he has [slashed his arms] deeply and says he [will do it again]
    - keep [cutting deeper] and I [cannot stop hurting myself]
    - he was pulled back from the edge as he [went to jump]
    - put a [cord round my neck] and [passed out] before it snapped
    - he walked into the river to [drown himself] and a passer-by dragged him out
    - my [suicide attempt] did not work and I am sorry it failed
    - he is [smashing his head] on the wall [on purpose] and we cannot stop him
    - deliberately [stepped into traffic] to [end my life] but the car swerved
    - he [attempted suicide] and has [marks round his neck]
    - have [hurt myself badly] on purpose and I [still want to die]
  clinical:
    - "[suicide attempt]"
    - "[attempted hanging]"
    - "[self-inflicted wounds], [SI]"
    - "s/p [SA]"
    - "[deep wrist lacs], self-inflicted, [intent to die]"
    - "[ligature marks], found by staff, [ongoing SI]"
    - "[interrupted attempt], restrained from jumping by bystanders"
    - "[actively self-harming] in dept, needs constant obs"
    - "[attempted suicide] today"
    - "[DSH] with [suicidal intent], regrets surviving"
  extras: [tearfulness, shaking, numb feeling, exhaustion, shame]

- name: superficial self-harm without suicidal intent
  level: URGENT
  system: mental
  ages: [12, 40]
  onset: hours
  pain: [1, 4]
  lay:
    - made some [shallow cuts] on my arm to cope, I do not want to die
    - he [scratched his thighs] on purpose, he is calm now and denies being suicidal
    - slipped back into [self-harm] and the marks are small, I feel safe now
    - he has [fresh surface cuts] from [self-harming] and says it was not to end his life
    - gave myself a [small burn] [on purpose] to let the stress out, no suicidal thoughts
    - he [hurt himself] after a row, only [grazes], and he wants help and wants to live
    - been [cutting] again, nothing deep, and I have handed over the blades
    - the school saw [light cuts] he made on his forearm, he has no wish to die
    - was upset and [hit myself] until I [bruised], the urge has passed
    - he admitted [self-injury] today, the bleeding has stopped and he is safe with us
    - need my [self-inflicted scratches] looked at and someone to talk to, I am not suicidal
    - he [nicked his arm deliberately] to feel something and has no plan to do more
    - did some [minor cutting] for relief and I was never trying to kill myself
    - he has [shallow self-harm marks] and is settled, with no thoughts of suicide
  clinical:
    - "[NSSI]"
    - "[superficial self-harm]"
    - "[cutting], denies SI"
    - "[minor DSH], calm"
    - "[superficial lacs] forearm, self-inflicted, no suicidal intent"
    - "[self-harm relapse], no current urges, accompanied"
    - "[self-inflicted scratches], cooperative, for MH assessment"
    - "[small deliberate burn], coping mechanism, denies SI/HI"
    - "[self-injury], no SI"
    - "[shallow cuts] to thigh, [non-suicidal self-injury], seeking help"
  extras: [shame, tearfulness, poor sleep, stinging, low mood]

- name: mental illness getting worse
  level: URGENT
  system: mental
  ages: [16, 85]
  onset: days
  lay:
    - my [depression] is so bad that I [cannot get up] or wash, though I am not suicidal
    - he has [stopped eating properly] and [cries all day], he denies wanting to die
    - my usual [voices are louder], they give no orders and I know they are not real
    - he is [getting paranoid] again but is calm and asking for his psychiatrist
    - think I am having a [breakdown] and [cannot cope], I would not harm myself
    - he has bipolar and is [sleeping less] and [talking fast], still listening to reason
    - since the tablets changed my [mood has crashed] and I need to see someone today
    - he is [severely depressed] and [neglecting himself], with no talk of suicide
    - my [OCD has taken over] and I have [stopped leaving] the bathroom
    - he missed his depot injection and is [withdrawn] and [acting oddly], not aggressive
    - my [eating disorder] has [relapsed] and the weight is falling off, no fainting
    - he is [falling apart] since the funeral and [barely functioning], but safe with us
    - sinking into a [deep depression] and I have [stopped functioning], no plans to hurt myself
    - his [mental health is sliding] fast and he is willing to be assessed today
  clinical:
    - "[worsening depression]"
    - "[psych eval], cooperative"
    - "[hypomania]"
    - "[situational crisis]"
    - "[severe depression], [self-neglect], denies SI/HI"
    - "chronic [AH increased], non-command, calm, has insight"
    - "[off psych meds], [mild paranoia], voluntary, no aggression"
    - "[anorexia relapse], [weight loss], needs labs and ECG"
    - "[unable to cope]"
    - "[mood deteriorating], [poor intake], no plan or intent"
  extras: [poor sleep, tearfulness, poor concentration, exhaustion, withdrawal]

- name: mania with dangerous behaviour
  level: EMERGENCY
  system: mental
  ages: [17, 70]
  onset: days
  lay:
    - he has been [awake for five nights] and believes he [can fly] off the roof
    - never felt better, I am [the chosen one] and [cars cannot hurt me]
    - he is [manic] and [driving at wild speeds] through red lights
    - he quit his lithium and is [running naked] down the street [ranting]
    - my [mind is racing], I have [given up sleep] and I am going to [swim the ocean] tonight
    - he thinks he is [God] and gets [aggressive] when anyone disagrees
    - his [bipolar high] is [out of control] and he is picking fights with strangers
    - have [special powers] now so I am going to [stop a train] with my hands
    - he [talks without stopping], makes no sense and is [lighting fires] indoors
    - they say I am [manic] but I am [immortal] and will prove it from the balcony
    - he is so [wired] and [delusional] that he has stopped eating, drinking and resting
    - on a [divine mission] and I have been [walking the motorway] all night
    - he is in a full [manic episode] and thinks he is [invincible], climbing scaffolding
    - my [mania] has taken over and I keep doing [things that could kill] me
  clinical:
    - "[acute mania]"
    - "[manic], [agitated]"
    - "[psychotic mania]"
    - "[manic], unsafe behavior"
    - "bipolar off lithium, [grandiose], [reckless], no insight"
    - "[pressured speech], [delusional], found on rooftop"
    - "[floridly manic], [disinhibited], trying to abscond"
    - "[sleepless] x5 nights, [flight of ideas], [danger to self]"
    - "[severe mania]"
    - "[elated], [grandiose delusions], BIB police from highway"
  extras: [restlessness, loud speech, overspending, irritability, skipped meals]

- name: trouble sleeping
  level: ROUTINE
  system: mental
  ages: [15, 90]
  onset: weeks
  lay:
    - have [trouble falling asleep] and I lie there watching the clock
    - he [wakes at three] every night and cannot drop off again, his mood is fine
    - this [insomnia] is killing me, I would die for one good night
    - he [tosses and turns] since he started working shifts
    - would like something mild to help with my [poor sleep]
    - he [snores] like a chainsaw and wakes [unrefreshed]
    - my [body clock is off] ever since a long flight
    - he has [bad dreams] now and then that [break his sleep]
    - my [legs get restless] in bed and [keep me awake]
    - he [naps all afternoon] and is then [up half the night]
    - only getting [five hours a night] and I am living on coffee
    - he is a [light sleeper] and wants advice on melatonin
    - my [sleep is patchy] and I [wake too early] most mornings
    - he [struggles to nod off] but manages fine in the daytime
  clinical:
    - "[insomnia]"
    - "[sleep disturbance]"
    - "[difficulty sleeping]"
    - "[snoring]"
    - "[poor sleep], requests sleep aid, denies SI"
    - "[early waking], mood stable, high caffeine intake"
    - "[shift work] related [sleep problems], otherwise well"
    - "[restless legs] at night, chronic, wants review"
    - "[chronic insomnia]"
    - "[trouble initiating sleep], no psych hx, functioning"
  extras: [yawning, grogginess, irritability, heavy eyes, poor concentration]

- name: everyday stress and worry
  level: ROUTINE
  system: mental
  ages: [14, 75]
  onset: weeks
  lay:
    - feeling [stressed] about work and I would like some coping tips
    - he is a [worrier] and gets [nervous] before exams
    - these deadlines will be the death of me, I am so [frazzled]
    - he gets [anxious] in crowds and wants to try CBT
    - my [fear of flying] is a problem as I have a trip coming up
    - he is [burnt out] and [snappy] but would never hurt anyone
    - tend to [overthink] everything and I get [butterflies] before meetings
    - he [cannot concentrate] and wonders about an [ADHD assessment]
    - had a [panicky moment] last month and I feel fine now, just want advice
    - he is [on edge] about money but is eating and sleeping
    - my [mild anxiety] is steady and I am after a therapist
    - he would like a course for his [short temper], he has never been violent
    - been a bit [tense] and [wound up] and I want to learn to relax
    - he has some [everyday worries] and [stress] he wants to talk over
  clinical:
    - "[stress]"
    - "[mild anxiety]"
    - "[burnout]"
    - "[ADHD referral] request"
    - "[work stress], calm in triage, denies SI/HI"
    - "stable [GAD], wants to discuss therapy options"
    - "[exam nerves], no panic, sleeping ok"
    - "[flight phobia], requesting advice before travel"
    - "[chronic worry], coping"
    - "[social anxiety] longstanding, no safety concerns"
  extras: [nail biting, tight shoulders, tiredness, irritability, fidgeting]
