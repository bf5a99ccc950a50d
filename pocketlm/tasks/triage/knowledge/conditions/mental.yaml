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
    - I want to [commit suicide] and I'm going to do it today
    - he says he is going to [hang himself] when we leave
    - I [don't want to live] and I [plan to overdose] tonight
    - he is [talking about killing himself] and has the means at home
    - I'm going to [off myself] as soon as I'm alone
    - he swears he will [do himself in] before morning
    - my [suicidal thoughts] are [getting stronger] and I can't stay safe
    - he is [on a ledge] saying he [wants to be dead]
    - I'm parked up, ready to [crash on purpose] and [die]
    - he is [holding a gun] [to his own head]
    - I keep getting [urges to end things] and I'm close to acting
    - he told his therapist he [intends to die] by the weekend
    - I messaged my friend that I'll [kms] tonight and I meant it
    - he is threatening to [slit his wrists] and has shut us out
    - the crisis line sent me because I have a [suicide plan]
    - he says he'll [throw himself] [under a train] today
    - I [wish I were dead] and have [chosen how]
    - he is [begging to die] and [hunting for] where we locked the medicines
    - I'm ready to [do away with myself], please stop me
    - he says he will [blow his brains out] after this drink
    - I feel calm because I'm [ending it tonight]
    - he is heading to the lake, saying he [means to drown himself]
    - I've written the letters and left the dog with a neighbour, I feel quite peaceful about [ending it tonight]
    - he texted everyone [goodbye forever] and has locked himself in the garage saying he's going to [take his life]
    - I'm standing on the bridge and I [mean to jump], I don't really know why I'm messaging you first
    - he is telling that he will [finish his life] today after the results, and he has [kept things ready] in his room
    - sorry to take up your time, I've got the tablets in front of me and I [intend to die] once the house is empty
    - he's given away his guitar and says he'll [top himself] before morning, he's [worked out how] and is trying to leave
    - I'm done, I've [picked the place] and I'm driving there now to [unalive myself], I can't stop thinking about it
    - he seems oddly cheerful, but I found a [suicide note] dated today and he admits he's [going through with it]
    - gona [kill myself] 2nite
    - on bridge... [going to jump]
    - he [got a rope] says [ending it]
    - '[suicidle] hav a plan cant stop'
    - '[wanna die] pills in hand rn'
    - my [suicidal thoughts] have turned into a real [plan to die]
    - he said he means to [kill himself] as soon as we go out
  brief:
    - I want to [kill myself]
    - he is [suicidal]
    - '[suicidal] with [a plan]'
    - I [want to die]
    - he wants to [end his life]
    - '[suicidal thoughts] right now'
    - I'm going to [end my life]
    - he's threatening [suicide]
  clinical:
    - '[SI]'
    - '[suicidal ideation]'
    - '[SI with plan]'
    - '[suicidal]'
    - '[active SI], [access to firearm], needs 1:1'
    - BIB police, [threatening to jump], psych hold
    - states [wants to die], [plan to OD], prior attempts
    - '[depression] with [suicidal intent], unable to keep safe'
    - '[suicidal thoughts], active'
    - '[acute suicidality]'
    - '[suicide threat]'
    - '[intent to end life]'
    - '[wants to kill self]'
    - '[suicidal crisis]'
    - '[+SI], [plan and means]'
    - '[imminent suicide risk]'
    - '[C-SSRS high risk], sitter requested'
    - '[endorses SI], [plans hanging]'
    - 5150, [danger to self]
    - section 136, [voicing suicidal plans]
    - '[DTS], [cannot contract for safety]'
    - Baker Act, [threatened to shoot self]
    - '[MDD], [escalating death wish], [intent] stated'
    - crisis team referral, [planning suicide] tonight
    - '[SI], psych eval'
    - voicing [suicidal thoughts] with [plan and means]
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
    - I [can't go on] and after today I [won't have to]
    - he said we [won't see him again] and switched off his phone
    - I've put my [affairs in order] because [tonight is my last]
    - he left his [keys and wedding ring] with a [farewell letter]
    - I see [only one way out] and I have [everything ready]
    - he says he's going to [join the dead] very soon and seems relieved
    - I [won't be here tomorrow], so don't bother booking anything
    - he has [planned his own funeral] this week, though healthy, and [bought a gun]
    - I'm going to [disappear forever] and nobody will find me in time
    - he asked [how many tablets] it takes to [never wake up]
    - there's [no reason to stay] and I've [found the place]
    - he rang everyone to [apologise one last time] and [drove to the cliffs]
    - I'm [checking out for good] once the house is empty
    - he says the [life insurance] will [look after us] from next week
    - the [pain ends tonight], I have [made my peace]
    - he has [rehomed his pets] and says he [won't need anything] soon
    - I've [tied the noose] but I'm only ringing to talk
    - he wrote that the [world is better] [without him] and has gone missing
    - I'm [tired of existing] and I've been [rehearsing it]
    - he recorded a [farewell video] and labelled who gets his belongings
    - I've [given up] and [won't see my birthday] on Friday, I've made sure
    - he says he's found a [permanent solution] and told us [not to blame ourselves]
    - I've dropped the dog at a neighbour's and [written the letters], I feel calm now because I [won't be here tomorrow]
    - he just texted [sorry for everything] and said [not to look for him], then switched off his phone and drove away
    - please cancel all my appointments, there's no need to rebook as I [won't be around] after [this evening]
    - he handed me his bank passwords and said his [burden ends tonight], now he has [locked himself in] the room
    - I'm parked up somewhere quiet and I'm [not planning on going home] or anywhere else ever, I just wanted to [say goodbye] to someone
    - he's oddly cheerful after months of misery, has [settled his will] and told us today is the [last time] we'll see him
    - I am too much tired of this life, everything is prepared and today I will [go to sleep forever]
    - no drama, I've just [made my decision] and have what I need beside me, by morning [nobody will have to worry] about me again
    - my affairs are in order and I am [ready to go], tonight is [my last night]
    - he left a [farewell letter] saying we are [better off without him]
  brief:
    - I [can't go on living]
    - he left a [goodbye note]
    - '[no reason to live]'
    - everyone's [better off without me]
    - he's [saying goodbye forever]
    - '[ending it all] tonight'
    - I [won't be alive] tomorrow
    - he wrote [final goodbye letters]
  clinical:
    - '[suicide note] found'
    - '[hopeless], [stockpiling meds]'
    - '[suicide risk]'
    - '[preparatory acts]'
    - '[giving away possessions], [goodbye texts], guarded on questioning'
    - states [better off dead], [researching methods]
    - '[found on overpass], evasive, says [life is over]'
    - feels [a burden], [bought rope], rewrote will
    - '[veiled suicide threat]'
    - '[farewell messages]'
    - '[covert suicidality]'
    - '[suicidal preparations]'
    - '[goodbye letter] discovered'
    - '[implied suicidal intent]'
    - '[suicide rehearsal]'
    - '[hopelessness], [final arrangements]'
    - '[hoarding tablets], says [no future]'
    - '[noose found] at home, pt minimising'
    - '[sudden calm], [settling affairs], [purchased firearm]'
    - welfare check, [alarming last post]
    - states [won't be around] after tonight
    - '[perceived burdensomeness], [date chosen]'
    - '[located at cliff edge], [left belongings]'
    - '[lethal dose searches], [wishes never to wake]'
    - '[farewell messages], [hopelessness]'
    - '[wrote goodbye letters], [hoarding tablets], flat affect'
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
    - I've been [a bit depressed] but I'm safe and managing work
    - he is [unhappy] at college and wants someone to talk to, no self-harm
    - I feel [blah] most mornings, though I perk up with company
    - he has been [moping] since retiring but eats and sleeps well
    - I [don't enjoy things] as much lately, I have no wish to die
    - he is [homesick] and [a little tearful], still going to classes
    - I'm [burnt out] and [deflated] and would like some coping tips
    - he is [bummed out] about his exams but looking forward to the holidays
    - my [spirits are low] and I wondered about a support group
    - he seems [gloomy] in the dark months and asked about a light box
    - I [cry easily] since my divorce but have no dark thoughts
    - he has [lost his spark] a bit and is happy to try CBT
    - my [self-esteem is poor] and I'm [feeling blue], not in any danger
    - he is [out of sorts] and [mildly withdrawn], denies wanting to hurt himself
    - I'm [in a funk] and [lacking drive], still getting to the gym
    - he is [mourning his dog] and [feels empty] at times, coping overall
    - I feel [meh] and want to ask whether medication might help
    - he has been [miserable] about work but brightens at weekends
    - my [get-up-and-go has gone] lately, life is still worth living
    - he is [downhearted] after moving town and wants a talking therapy
    - I have [ups and downs] and this is a [mild dip], friends are supportive
    - he feels [disheartened] and [cheesed off] but has never considered suicide
    - I've been [feeling flat] since the clocks went back, still getting to work and eating properly, but I'd like a chat with somebody
    - he's [lost his spark] a little since the breakup, he still goes to the gym and says he'd be open to counselling
    - my [mood is off] since shifting to the new city, I am managing daily routine and have no wrong thoughts, just want some guidance
    - I'm worried because he's been [down in the dumps] for weeks, I asked outright about suicide and he said never, and he's planning a holiday
    - been in [kind of a funk] and [not enjoying hobbies] much, I'm safe and sleeping okay, just figured therapy might help
    - my [heart is little sad] these months because I miss my country, I cook and meet friends, I do not want to hurt myself
    - this commute is soul destroying and I get [a bit weepy] on Sundays, though I'd never harm myself and still enjoy my evenings out
    - he seems [glum] and [short of motivation] lately and I fear the worst as usual, but he eats well, jokes and denies any dark thoughts
    - my [spirits are low] and I would like some support, I am in no danger
    - he has been [mildly depressed] but looks after himself and keeps busy
  brief:
    - I feel [a bit down]
    - he seems [a bit sad]
    - '[low mood]'
    - I'm [feeling low] lately
    - he's been [feeling down]
    - '[winter blues]'
    - I've been [a little sad]
    - his [mood is a bit low]
  clinical:
    - '[low mood], no SI'
    - '[mild depression]'
    - '[counseling request]'
    - '[bereavement] support'
    - '[feeling down], denies SI/HI, functioning at work'
    - '[depressed mood], good supports, wants therapy referral'
    - '[seasonal low mood], no self-harm, future oriented'
    - stable [dysthymia], here to discuss SSRI
    - '[sadness], no risk'
    - '[adjustment disorder]'
    - '[grief reaction]'
    - '[mild depressive symptoms]'
    - '[situational depression]'
    - '[seasonal affective disorder]'
    - '[loneliness]'
    - '[PHQ-9 of 7], item 9 negative'
    - '[mild anhedonia], ADLs intact, no ideation'
    - '[tearfulness], protective factors, requests CBT'
    - '[low motivation], reactive affect, C-SSRS negative'
    - '[persistent depressive disorder], baseline, safe'
    - '[subthreshold depression], talking therapies signposted'
    - '[mild dysphoria], sleeping and eating normally'
    - '[demoralised] re job, no safety concerns'
    - '[sadness], denies SI'
    - '[mild anhedonia], eating and sleeping, no risk identified'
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
    - I'm having an [anxiety attack] and [can't make it stop]
    - he is [in a blind panic] after a crowded train, same as previous episodes
    - my [nerves are shot] and I [can't stop shaking] with fright
    - he is [hysterical] after an argument and [overbreathing], colour is good
    - a [rush of fear] hit me in the supermarket and [won't lift]
    - he is [curled up rocking] with [overwhelming anxiety] but answers us
    - I feel like I'm [losing control], it's my [usual panic] but longer
    - he [woke in a panic] again and is [quivering] and [inconsolable]
    - my [lips tingle] and [hands cramp] like whenever I [get panicky]
    - he is [spiralling] before his exam and [gulping air from fear]
    - I'm [petrified] for no reason and my grounding exercises are failing
    - he is [having a breakdown] with [uncontrollable crying], no thoughts of self-harm
    - I feel [detached from my body] and [extremely anxious], it's happened before
    - he [bolted from the lift] and is still [beside himself] with claustrophobia
    - my [agoraphobia flared] and I'm [frozen with fear] in the car park
    - he is [wigging out] and [scared stiff], he has panic disorder
    - I'm [so worked up] that I'm [dry heaving] and [can't settle]
    - he was [triggered by fireworks] and is [cowering] and [panicked], knows where he is
    - my [thoughts are racing] with [intense worry] and I'm [climbing the walls]
    - he is [a nervous wreck] today with [attack after attack] of anxiety
    - I keep getting [adrenaline surges] and [sheer panic], my heart tests were normal
    - he is [breathing into a bag] for his [nerves] and is still [distraught]
    - I'm locked in the work toilets with my usual [wave of dread] and [tingly fingers], the breathing app isn't helping after forty minutes
    - he's been [trembling] and [crying with fear] since opening his exam results, same as his past attacks, and I can't talk him down
    - I am having too much [ghabrahat] and [restlessness] like my earlier anxiety episodes, no chest pain but it is not settling since one hour
    - I'm [totally freaking out] in my car outside the mall, I know it's my [anxiety] and I'm safe but I can't make myself drive
    - he had to get off the tube because his [nerves took over], he's [jittery] and overbreathing like last time but pink and talking
    - again comes my [crisis of fear], hands [shake] and thoughts run, doctor checked before that heart is good, but today my pill does not work
    - I've had three [anxiety surges] back to back tonight and feel [unreal], I don't want to hurt myself, I just need it to stop
    - his [panic] kicked off at the wedding and he's curled up in the cloakroom [quaking], cold water and counting have made no difference
    - this [panic attack] will not pass and I [keep shaking]
    - he is [beside himself with anxiety] and [crying uncontrollably], no danger to anyone
  brief:
    - I'm having a [panic attack]
    - he's having a [panic attack]
    - '[panic attack]'
    - I'm [panicking] and [can't calm down]
    - he [can't stop panicking]
    - '[bad anxiety attack] right now'
    - my [panic attack] won't stop
    - he's [shaking] with [panic]
  clinical:
    - '[panic attack]'
    - '[acute anxiety]'
    - '[anxiety attack]'
    - '[acute stress reaction]'
    - known panic d/o, [hyperventilating], [tingling hands], no CP
    - '[severe anxiety], [tremulous], tearful, denies SI'
    - '[PTSD flashbacks], [very distressed], redirectable'
    - '[recurrent panic] despite PRN lorazepam, sats normal'
    - '[panic episode]'
    - '[anxiety crisis]'
    - '[hyperventilation syndrome]'
    - '[acute panic]'
    - '[panic disorder exacerbation]'
    - '[severe situational anxiety]'
    - '[acute emotional distress]'
    - '[nocturnal panic]'
    - '[carpopedal spasm], [anxious], typical of prior attacks'
    - '[derealisation], [intense fear], ECG normal'
    - '[GAD flare], [restless], unable to self-soothe'
    - '[perioral tingling], [panicky], lungs clear'
    - '[agoraphobic panic], [shaky], cooperative'
    - '[psychogenic overbreathing], improves with coaching'
    - '[overwhelming anxiety], [crying], requests anxiolytic'
    - '[phobic reaction], [hypervigilant], no psychosis'
    - '[panic], [shaking]'
    - '[highly anxious] and [restless], typical of prior attacks'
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
    - he is having a [psychotic break] and [ran into the street] naked
    - people are [reading my thoughts] and I must [stop them tonight]
    - he believes he is [the messiah] and [can fly] off the roof
    - the [whispers] keep [commanding me] to set fires
    - he is [hallucinating] and [fighting invisible people]
    - there are [cameras in my eyes] and I'm going to [remove them]
    - he has [taped over the windows] and [armed himself] against [imaginary assassins]
    - I'm [already dead] and [rotting inside] so I've stopped drinking
    - he is [completely delusional] and thinks we are [plotting his murder]
    - the [television is talking] about me and says I [must be sacrificed]
    - he is [arguing with voices] and [doesn't know what's real]
    - I have [insects under my skin] and I'm [digging them out]
    - he thinks he is [possessed] and is trying to [drive the devil out]
    - the [aliens control my body] and are [making me do things]
    - he is [ranting incoherently] about the CIA and [ripping out the wiring]
    - since the birth I [hear angels] saying the [baby is evil]
    - he missed his depot injection and is [wildly paranoid] and [hiding in drains]
    - the [shadow people] are [hunting me] so I'm running along the motorway
    - he is [laughing at nothing], [talking in riddles] and [refusing all food]
    - I'm being [gang-stalked] and [God told me] to strike first
    - he hasn't slept for days, claims [special powers] and is [stepping before cars]
    - he has gone [out of his mind], [screaming at visions] only he sees
    - he's barricaded the bedroom and is [holding a hammer], shouting that we've been [replaced by impostors] who must be destroyed
    - I feel very peaceful now that [the angels have explained] I can fly, and I'm [going to the roof] to show everyone
    - he believes there's a [chip in his arm] and has laid out razor blades to [cut it out] tonight
    - he is [talking to unseen persons] for five nights and now says God has ordered him to [burn the house], he has brought kerosene
    - the [radio keeps commanding me] to [stab my neighbour] before he gets me, and I've already taken the knife from the drawer
    - he's perfectly polite about it, but says a [man in the wall] has instructed him to [drink bleach] and he intends to
    - '[somebody speaks inside] my head that I must [jump under the train], I am at station and cannot make it silent'
    - he quit his meds and he's [running into traffic] half naked, screaming that [demons are chasing him], I can't hold him
    - the [voices in my head] keep [commanding me] to do dangerous things
    - he is [hallucinating] and tried to [climb out the window] to escape imaginary attackers
  brief:
    - '[voices] tell me to [hurt people]'
    - he is [psychotic]
    - '[psychotic] and [out of control]'
    - my [voices] say to [kill]
    - he's [paranoid] and [has a knife]
    - '[hallucinating] and [violent]'
    - I hear [voices] ordering me to [die]
    - he's [lost touch with reality]
  clinical:
    - '[acute psychosis]'
    - '[command hallucinations]'
    - '[paranoid], [agitated]'
    - '[catatonia]'
    - schizophrenia off meds, [disorganized], [responding to internal stimuli]
    - '[bizarre behavior], [delusional], found in roadway'
    - '[AVH] telling pt to [harm others], flight risk'
    - '[first episode psychosis], [gravely disabled], sectioned'
    - '[psychotic episode]'
    - '[florid psychosis]'
    - '[decompensated schizophrenia]'
    - '[persecutory delusions], acute'
    - '[postpartum psychosis]'
    - '[drug-induced psychosis]'
    - '[acute paranoia]'
    - '[thought disordered], [word salad], unsafe'
    - '[CAH] to self-injure, no insight'
    - '[schizoaffective relapse], [hallucinating], absconding risk'
    - '[thought insertion], [passivity phenomena], [highly distressed]'
    - '[waxy flexibility], [mutism], refusing fluids'
    - '[grandiose delusions], [disrobing in traffic]'
    - '[Capgras delusion], [barricaded], involuntary hold'
    - '[auditory hallucinations], [RIS], [erratic behaviour]'
    - '[psychotic], unsafe'
    - '[persecutory delusions], [hearing voices], barricaded at home'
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
    - he is [attacking people] and we [can't restrain him]
    - I want to [murder my landlord] and I'm on my way there
    - he is [pointing a gun] at us and shouting
    - I'm having [homicidal thoughts] and think I'll [act on them]
    - he is [kicking off] and has [hit two nurses]
    - I'm going to [run them over] when they leave work
    - he is [swinging a hammer] at anyone who comes near
    - I've written a [hit list] and [loaded my rifle]
    - he is [on a rampage], [kicking down doors] to get at us
    - I'm about to [snap] and [beat somebody to death]
    - he has [taken a hostage] and says he'll [cut their throat]
    - I [intend to poison] my housemate tonight and have it ready
    - he is [lashing out], [spitting] and [headbutting] the paramedics
    - I'm [seeing red] and [will hurt] the next person I meet
    - he posted that he will [shoot up the office] today
    - I nearly [smothered the person] I care for and [want to again]
    - he is [chasing neighbours] with an [axe]
    - I've brought petrol to [torch their house] while they sleep
    - he has [flown into a fury] and is [choking another resident]
    - I calmly plan to [make them pay], [with their lives]
    - he is [out of control] and [hurling bricks] at passers-by
    - he [lunged at me] with [scissors] and vows to [finish me off]
    - he's outside the bathroom door with a [hammer] yelling that he'll [cave my head in], and the lock won't hold much longer
    - I feel quite calm about it, I've [loaded the shotgun] and I'm driving over to [finish my old boss] this evening
    - he has [poured kerosene] in the house and is holding a matchbox, saying he will [burn all of us]
    - he isn't shouting or anything, he's just [sharpening the carving knife] and says the voices want the [neighbour dead] tonight
    - I've already put my fist through the wall and I'm about to [strangle my roommate], I [can't hold back], somebody stop me
    - he is very crazy now, he [beat his brother] with iron stick and [not stop], we hide with the children in the car
    - I don't want to get him in trouble, but he just had his [hands round my throat] and has gone to [fetch his gun]
    - I'm parked outside my ex's flat with a [crowbar] and when that door opens I'm [going to use it]
    - having [thoughts of killing] a particular person and I have [got a weapon]
    - he is [lashing out] at anyone who comes near and has [attacked a stranger]
  brief:
    - I'm going to [kill someone]
    - he's [threatening to kill] us
    - '[violent] and [has a weapon]'
    - I'm about to [hurt someone]
    - he is [attacking people]
    - '[threatening people] with a [knife]'
    - I want to [stab someone]
    - he's [violent] and [smashing everything]
  clinical:
    - '[HI]'
    - '[homicidal ideation]'
    - '[combative]'
    - '[severe agitation]'
    - '[violent], BIB police in [restraints], security called'
    - '[threatening staff], [aggressive], failed verbal de-escalation'
    - '[HI with plan], named target, has weapon'
    - '[assaultive] at group home, [danger to others]'
    - '[homicidal threats]'
    - '[physical aggression], ongoing'
    - '[acute behavioural disturbance]'
    - '[threats to kill]'
    - '[DTO]'
    - '[armed and threatening]'
    - '[homicidal]'
    - '[code grey], [striking staff]'
    - '[RASS +4], needs rapid tranquillisation'
    - '[brandishing knife], tasered by police'
    - '[intent to harm others], Tarasoff warning'
    - '[belligerent], [destroying property], [lunging]'
    - '[four-point restraints], still [thrashing and spitting]'
    - '[explosive rage], [attacked carer], handcuffed'
    - '[imminent violence risk], seclusion required'
    - '[violent behavior]'
    - '[agitated] and [striking out], needs IM sedation'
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
    - he has just [attempted suicide] and is still breathing
    - I [swallowed all my pills] because I [wanted it over]
    - he was [found hanging] in the shed and we cut him free
    - I [tried to end it] an hour ago and got scared
    - he [shot himself] [on purpose] and is still alive
    - I [drove into a wall] deliberately, [hoping to die]
    - he [jumped off a bridge] to [kill himself] and survived
    - I [stabbed myself] in the stomach [to end things]
    - he tried to [take his life] and has [rope burns] on his neck
    - I [drank something poisonous] so I [wouldn't wake up]
    - he [slit his throat] and left a note
    - I [tried to suffocate myself] tonight and came round on the floor
    - he [set himself on fire] intentionally
    - I've [self-harmed badly], the [cuts are gaping] and I want to continue
    - he [lay on the railway] [waiting to die] until police pulled him off
    - I [pulled the trigger] on myself but the gun jammed
    - he [tried to top himself] in his cell with a sheet
    - I [took an overdose] with vodka and [didn't expect to survive]
    - he is [gouging his own flesh] and [fights us] when we intervene
    - I [tried to gas myself] but a neighbour broke in
    - he was found in the bath with [opened veins] and a [goodbye message]
    - I [tried to unalive myself] this morning and will try again
    - I [swallowed a lot] of tablets an hour ago because I [didn't want to wake], I feel fine so maybe don't bother
    - he left a [goodbye note] and I've found him on the bathroom floor with his [arms cut open], there's so much blood
    - he has [consumed poison] after a quarrel at home, saying he [wants to end life], and now he is vomiting
    - I did something stupid and [tried to kill myself] just now, I've changed my mind and I'm alone and scared
    - he says to forget it and he's sitting quietly, but he [tried to end it] tonight and has [marks round his neck]
    - I [hurt myself on purpose] much deeper than usual and the [blood won't stop], I've gone through two towels
    - we pulled him from the river, he [jumped to die], he is coughing and says he [will do it again]
    - sorry to take up your time, I [took an overdose] after work meaning [not to be here] and I'm getting a bit sleepy
    - '[cut my wrists] deep help'
    - he [hung himself] got him down
    - '[tryed to die]... [bleedin lots]'
    - he [atempted suiside] [not awake]
    - he [slashed his neck] omg come
    - he [attempted suicide] and has [marks round his neck]
    - have [hurt myself badly] on purpose and I [still want to die]
  brief:
    - I [tried to kill myself]
    - he [tried to hang himself]
    - '[suicide attempt]'
    - I [slit my wrists]
    - he [cut his wrists] deeply
    - '[deep self-harm cuts], [bleeding heavily]'
    - I just [attempted suicide]
    - he [tried to end his life]
  clinical:
    - '[suicide attempt]'
    - '[attempted hanging]'
    - '[self-inflicted wounds], [SI]'
    - s/p [SA]
    - '[deep wrist lacs], self-inflicted, [intent to die]'
    - '[ligature marks], found by staff, [ongoing SI]'
    - '[interrupted attempt], restrained from jumping by bystanders'
    - '[actively self-harming] in dept, needs constant obs'
    - '[attempted suicide]'
    - '[near-hanging]'
    - '[intentional overdose]'
    - '[self-inflicted GSW]'
    - '[severe DSH]'
    - '[self-stabbing]'
    - '[aborted suicide attempt]'
    - '[suicidal jump], survived, note left'
    - '[self-strangulation] on ward, [cyanosed]'
    - '[intentional CO exposure], [regrets surviving]'
    - '[self-immolation] attempt'
    - '[high-lethality attempt], concealed, found by chance'
    - '[deliberate crash], admits [suicidal motive]'
    - '[self-inflicted neck laceration], 1:1 started'
    - '[parasuicide] today, [vows to repeat]'
    - '[attempted suicide] today'
    - '[DSH] with [suicidal intent], regrets surviving'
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
    - I [cut myself on purpose], only lightly, and was not trying to kill myself
    - he has [thin red lines] he [did to himself], and denies wanting death
    - I [scraped my wrist] to [punish myself], barely bled, never wanted to die
    - he [bit his own hand] deliberately when overwhelmed, settled now and not suicidal
    - I [dug my nails in] until they marked, for release rather than suicide
    - he [singed his skin] intentionally, a tiny mark, no thoughts of dying
    - I [harmed myself] after a breakup, plasters cover it and I am safe
    - he is [hiding shallow cuts] under his sleeves and insists he is not suicidal
    - my [clean streak broke] with a few [self-made scratches], no wish to end things
    - he [punches his own legs] when distressed, minor bruises, no suicidal feelings
    - I [marked my stomach] to [numb my feelings], skin deep, I want to live
    - he [injured himself intentionally] over bullying, just scrapes, no plan to die
    - my therapist sent me about [minor self-inflicted wounds], suicide is not on my mind
    - he [clawed at his arms] in a meltdown, is quiet now and not suicidal
    - I [took it out] on my ankle with [little cuts], not an attempt
    - he [rubbed his skin raw] to hurt himself and denies any death wish
    - I [gave in to urges] and [scored my hip] faintly, no suicidal plans
    - he [reopened old self-harm scabs] deliberately, slight oozing, he can keep himself safe
    - I [pinch myself] [black and blue] when I hate myself, but never consider suicide
    - he is a [cutter] with [new shallow marks] on his shoulder, denies suicidal thoughts
    - I [poked my skin] repeatedly to [cause myself pain], tiny marks, not suicidal
    - he [self-harmed] tonight, a Band-Aid was enough, he regrets it and is not suicidal
    - after a row at home I [nicked my wrist] a few times on purpose, they're only surface marks and I don't want to end my life
    - he rolled up his sleeve and showed me [fresh shallow cuts], he says it lets the stress out and he has no wish to die
    - exam tension was too much so I [scratched my arm] deliberately, bleeding has stopped and I am not having suicidal thoughts
    - I slipped up after six months and [hurt myself again], just [light cuts] on my leg, I'm not suicidal but need to talk today
    - he's been [grazing his skin] deliberately when he gets overwhelmed, plasters cover it and he's sitting with me, clear that he wants to live
    - I felt numb last night and gave myself a [small deliberate burn], it was never about dying and I'm safe at my friend's place
    - his coach noticed [rows of scratches] that he admits [doing to himself] this morning, none are deep and he denies wanting to kill himself
    - I made [little lines] on my skin [to calm down] after the breakup, they are not profound and I want to stay alive
    - did some [minor cutting] for relief and I was never trying to kill myself
    - he has [shallow self-harm marks] and is settled, with no thoughts of suicide
  brief:
    - I [scratched myself on purpose]
    - he [self-harmed], only [shallow cuts]
    - '[minor self-harm], not suicidal'
    - I [cut myself to cope], shallow
    - he's [scratching himself on purpose]
    - '[shallow self-harm cuts]'
    - I [self-harmed] again, just [scratches]
    - he has [small self-harm cuts]
  clinical:
    - '[NSSI]'
    - '[superficial self-harm]'
    - '[cutting], denies SI'
    - '[minor DSH], calm'
    - '[superficial lacs] forearm, self-inflicted, no suicidal intent'
    - '[self-harm relapse], no current urges, accompanied'
    - '[self-inflicted scratches], cooperative, for MH assessment'
    - '[small deliberate burn], coping mechanism, denies SI/HI'
    - '[nonsuicidal self-injury]'
    - '[self-injurious behavior], superficial'
    - '[minor self-mutilation]'
    - '[superficial self-cutting]'
    - '[self-inflicted abrasions]'
    - '[low risk self-harm]'
    - '[SIB], no SI'
    - '[intentional scratching]'
    - '[deliberate self-harm], shallow, nil suicidal ideation'
    - EUPD, [superficial wrist cuts], no intent
    - BPD, [self-biting], contracts for safety
    - '[self-inflicted bruising], future oriented, denies SI'
    - '[habitual cutting], epidermal only, not suicidal'
    - '[SH] thigh, steri-strips only, denies SI'
    - '[self-excoriation] for distress relief, no plan'
    - '[self-hitting], settled, non-suicidal, psych liaison review'
    - '[self-injury], no SI'
    - '[shallow cuts] to thigh, [non-suicidal self-injury], seeking help'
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
    - my [mental health is spiralling] and I need help today, not suicidal
    - he [stays in bed] all week, [unwashed], but denies thoughts of harm
    - my [PTSD flashbacks] are constant now and I [cannot function], though I am safe
    - his [schizophrenia is flaring] and he [mutters to himself], peaceful and cooperative
    - I feel [hopeless] and [empty] and have stopped working, no suicidal thoughts
    - he is [going downhill mentally] since stopping his antipsychotics, no danger to anyone
    - my [panic attacks] come [many times daily] and I am now housebound
    - he [suspects the neighbours] are spying again, yet willingly accepts help
    - I am [bingeing and purging] far more and feel weak, no blackouts
    - he has [shut down completely] emotionally and avoids everyone, denies wanting to die
    - my [antidepressants stopped working] and I am [sinking fast], no plans to hurt myself
    - his [mood swings] are [much worse] and his caseworker wants him seen today
    - my [intrusive thoughts] are [unbearable] but I would never act on them
    - he is [sobbing uncontrollably] and [skipping meals], says he is not suicidal
    - I keep [dissociating] and [losing hours] since the trauma resurfaced, I am safe
    - he is [living in squalor] as his [depression deepens], no self-harm
    - I can feel a [manic spell starting] and want help before I lose control
    - his [anxiety is crippling] and he has stopped eating meals or going out
    - I am [seeing shadows] again and recognise my [psychosis returning], no urge to harm
    - he is [at rock bottom] and asking for the psych ward, not suicidal
    - my [postnatal depression] is [overwhelming], no thoughts of harming myself or anyone
    - he [scrubs his hands raw] as his [compulsions escalate] and cannot attend work
    - I haven't left my bedroom in nine days and the [darkness is getting heavier], I'm not going to hurt myself but I [can't cope]
    - he stopped his tablets last month and the [voices are creeping back], he's calm, they give no orders and he wants help today
    - my [panic attacks] are coming several times a day now and I've [stopped going to work], I'm safe but falling apart
    - he is [not bathing or eating] properly since one week and sits [weeping in the room], he says he has no thought of harming himself
    - I have bipolar and I've [barely slept] for four nights with [thoughts speeding up], I know the signs and need seeing before it tips over
    - his [checking rituals] have got so bad that he's up until dawn and [missing meals], he's no danger to anyone but is desperate
    - my [sadness is much worse] after the medicine change, I [cannot cook or dress], I do not want to die but need doctor today
    - he's [spiralling] again, blinds shut, ignoring calls and [getting suspicious] of the neighbours, though he's gentle and agrees to come in
    - sinking into a [deep depression] and I have [stopped functioning], no plans to hurt myself
    - his [mental health is sliding] fast and he is willing to be assessed today
  brief:
    - my [depression is much worse]
    - he's [too depressed to eat]
    - '[severe depression], not suicidal'
    - I'm [too depressed to get up]
    - his [bipolar is getting worse]
    - '[mental health getting much worse]'
    - my [schizophrenia is getting worse]
    - he's [very depressed] and [not washing]
  clinical:
    - '[worsening depression]'
    - '[psych eval], cooperative'
    - '[hypomania]'
    - '[situational crisis]'
    - '[severe depression], [self-neglect], denies SI/HI'
    - chronic [AH increased], non-command, calm, has insight
    - '[off psych meds], [mild paranoia], voluntary, no aggression'
    - '[anorexia relapse], [weight loss], needs labs and ECG'
    - '[depressive episode], deteriorating'
    - '[psychiatric decompensation], calm'
    - '[PTSD exacerbation]'
    - '[mental health deterioration]'
    - '[bulimia relapse]'
    - '[disabling anxiety]'
    - '[schizophrenia relapse], cooperative'
    - MDD, [anhedonia], [bedbound], no SI
    - schizoaffective, med noncompliance, [increasing suspiciousness], nonviolent
    - '[emotional dysregulation], [not coping], denies intent'
    - CMHT referral, [functional decline], [low mood]
    - BPAD, [elevated mood], insight retained
    - '[escalating panic attacks], housebound, no SI'
    - '[dissociative episodes] increasing, safe, oriented'
    - '[behavioral health evaluation], [worsening OCD], voluntary'
    - '[unable to cope]'
    - '[mood deteriorating], [poor intake], no plan or intent'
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
    - he is [euphoric] and [darting into traffic] to direct the cars
    - I am [invincible] and [climbing a crane] to speak to the universe
    - he is [hyper], has gone days without sleep and is [waving a knife]
    - he claims he is [the messiah] and is [smashing windows]
    - I am [bulletproof] now and off to [confront the police]
    - he is in a [manic episode] and [threatening the neighbours]
    - he [gambled everything away] in a [frenzy] and now [attacks anyone] who intervenes
    - my [energy is limitless] and I am [racing my motorbike] with my eyes shut
    - he is [bouncing off the walls] with bipolar and [leaping from ledges]
    - he believes he is [a prophet] who can [walk on water] and is wading out
    - I threw out my mood stabilisers because I am [superhuman] and [fire cannot burn] me
    - he is [elated], [babbling nonstop] and [dancing on railway tracks]
    - he thinks he is [the president] and is [ramming security gates]
    - I have [transcended food and water] and been [awake all week] saving the world
    - he is [sky high] off his Depakote and [swinging at people]
    - he is [frantic] with [grand schemes] and [ripping out live wiring]
    - my [thoughts are flying] and I am [hanging off the bridge] because I am magic
    - he is [stripping in the snow] and [preaching] that he is an angel
    - he swears he is a [billionaire genius] and is [joyriding] against oncoming traffic
    - everyone says my [mania] is back just because I [jumped from moving cars]
    - he is [revved up], [sleepless] and [brandishing a gun] about his destiny
    - his [mania] has turned [violent] and nobody can contain him
    - he [hasn't slept all week], talks a mile a minute and has just grabbed the keys to [race the motorway blindfolded] because he's immortal
    - I honestly don't need a doctor, I've [outgrown sleep] and I'm on the balcony rail about to show everyone I can [walk on air]
    - he stopped his lithium and is [claiming to be God], throwing cash on the road and [running between lorries] to bless the drivers
    - he's [totally wired] after six days up and is [lighting fires] in the living room to purify the world, I can't stop him
    - he's in a lovely mood actually, [no sleep since Monday], and is wading out to [swim the Atlantic] tonight as he's been given special powers
    - my [thoughts are so fast] and brilliant, four nights no bed, now I go to the rails to [stop the train] with my hands
    - he's [ranting nonstop] about being the king, emptied the bank account and is [waving a machete] at anyone who tells him to rest
    - just a quick query, I binned my mood pills as I'm [invincible now], and I'm about to [drink bleach] to prove it to the family
    - he is in a full [manic episode] and thinks he is [invincible], climbing scaffolding
    - my [mania] has taken over and I keep doing [things that could kill] me
  brief:
    - I'm [manic] and [driving dangerously]
    - he's [manic] and [running into traffic]
    - '[manic] and [out of control]'
    - I'm [manic] and [can fly]
    - he's [manic] and [on the roof]
    - '[mania] with [dangerous behaviour]'
    - I'm [invincible], [walking into traffic]
    - he is [dangerously manic]
  clinical:
    - '[acute mania]'
    - '[manic], [agitated]'
    - '[psychotic mania]'
    - '[manic], unsafe behavior'
    - bipolar off lithium, [grandiose], [reckless], no insight
    - '[pressured speech], [delusional], found on rooftop'
    - '[floridly manic], [disinhibited], trying to abscond'
    - '[sleepless] x5 nights, [flight of ideas], [danger to self]'
    - '[manic psychosis]'
    - '[delirious mania]'
    - '[manic episode], [violent]'
    - '[bipolar crisis], [combative]'
    - '[manic excitement], [aggression]'
    - '[mania], [endangering others]'
    - '[dysphoric mania], [threatening]'
    - BPAD, [elated], [running into traffic]
    - '[grandiose delusions], [high risk behaviour], police escort'
    - bipolar I, [psychomotor agitation], requires restraint
    - '[hyperreligious], [hyperverbal], [assaultive]'
    - section 136, [manic], [climbing scaffolding]
    - 5150 hold, [euphoric], [dangerous driving]
    - '[expansive mood], [believes invincible], [fire setting]'
    - '[manic relapse], [impulsive], [destroying property]'
    - '[severe mania]'
    - '[elated], [grandiose delusions], BIB police from highway'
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
    - I [can't sleep] well lately but feel fine otherwise
    - he [struggles to stay asleep] and yawns through meetings
    - it takes me [ages to nod off] after scrolling my phone
    - he [sleepwalks] occasionally and goes back to bed unharmed
    - I keep [waking before dawn] and would like some tips
    - he [talks in his sleep] and it disturbs the household
    - my [jet lag] is lingering and I am [wide awake] at midnight
    - he [grinds his teeth] overnight and [sleeps fitfully]
    - I am a [night owl] and want to fix my schedule
    - he wants a [sleep study] for his [noisy snoring]
    - I am [counting sheep] for hours and chamomile does nothing
    - he gets occasional [nightmares] but is cheerful by day
    - my [CPAP mask] is uncomfortable and [disturbs my rest]
    - he [cannot switch off] at bedtime, no other worries
    - I hardly get any [decent kip] with the noisy neighbours
    - he [oversleeps] at weekends and then has [restless nights]
    - I would like to try Ambien for my [sleeplessness]
    - he is a [bit groggy mornings] from [broken nights] but works normally
    - I barely [slept a wink] on the new mattress
    - he wants better [sleep habits] since retiring, spirits are good
    - I have [patchy shut-eye] whenever I work graveyard shifts
    - he [dozes on the sofa] then [lies awake] upstairs
    - ever since I came off night shifts I [toss and turn] until two, I get through work fine but I'd love a proper kip
    - he [can't nod off] without the radio and is up pottering before dawn, it's been months and he's cheerful enough
    - I'm a zombie before my first coffee because I [sleep so lightly], I'm not depressed or anything, just tired of counting sheep
    - from last two months [sleep is not coming] easily, I tried warm milk and yoga, daytime routine is going on normally
    - he read that [poor sleep] causes strokes and now he's worried, though he gets six broken hours and feels well otherwise
    - I [wake many times] in night since we moved near the railway, ear plugs help only little, I want some advice
    - my brain starts writing grocery lists the second I hit the pillow and I [lie awake] an hour, melatonin gummies did squat
    - I'm desperate for one decent night, this [insomnia] has dragged on since spring, but there are no dark thoughts and I still enjoy my days
    - my [sleep is patchy] and I [wake too early] most mornings
    - he [struggles to nod off] but manages fine in the daytime
  brief:
    - I [can't sleep]
    - he has [trouble sleeping]
    - '[insomnia] again'
    - I [keep waking up] at night
    - he [sleeps badly]
    - '[poor sleep]'
    - I have [trouble falling asleep]
    - he [can't get to sleep]
  clinical:
    - '[insomnia]'
    - '[sleep disturbance]'
    - '[difficulty sleeping]'
    - '[snoring]'
    - '[poor sleep], requests sleep aid, denies SI'
    - '[early waking], mood stable, high caffeine intake'
    - '[shift work] related [sleep problems], otherwise well'
    - '[restless legs] at night, chronic, wants review'
    - '[sleeplessness]'
    - '[unable to sleep]'
    - '[jet lag]'
    - '[nightmares]'
    - '[somnambulism]'
    - '[sleep onset insomnia]'
    - '[circadian rhythm disorder]'
    - '[nocturnal awakenings]'
    - '[sleep hygiene] advice, euthymic'
    - ?[OSA], requests sleep study, well
    - '[RLS], longstanding, unchanged'
    - '[non-restorative sleep], functioning normally'
    - '[chronic insomnia], asking about zopiclone'
    - '[delayed sleep phase], mood normal'
    - '[parasomnia], occasional, no injuries'
    - '[fragmented sleep], wants CBT-I referral'
    - '[chronic insomnia]'
    - '[trouble initiating sleep], no psych hx, functioning'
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
    - I am [under pressure] at the office and want to learn to unwind
    - he [frets] about small things but gets on with life
    - I get [stage fright] before giving presentations
    - he is [a bit overwhelmed] by moving house, managing fine otherwise
    - I have [wedding jitters] and would like someone to talk to
    - he is [shy] and [self-conscious] at parties and wants more confidence
    - my [nerves] play up before job interviews
    - he feels [tense] after commuting and asked about mindfulness
    - I am [worried about bills] and would like counselling sometime
    - he is [homesick] at college but attends classes and sees friends
    - my boss is [driving me crazy] and I need [relaxation techniques]
    - he is [scared of needles] and wants help before his vaccines
    - I feel [stretched thin] juggling work and caring, no dark thoughts
    - he [bites his nails] when [uptight] and wants to stop
    - I [dread Mondays] and get a little [wound up] on Sundays
    - he is [irritable] over the divorce paperwork but coping
    - I [dwell on mistakes] and would like a self-help book
    - he has a [spider phobia] and is curious about hypnotherapy
    - I am [apprehensive] about my driving test, otherwise happy
    - he feels [hassled] by [relationship troubles] and wants a support group
    - I [google symptoms] too much and want help [worrying less]
    - he is [keyed up] about layoffs yet still enjoys his hobbies
    - I've been [a bit frazzled] juggling the house move and my job, still eating and sleeping, I'd just like someone to talk to
    - he gets [butterflies] before presentations and [overthinks] his emails, but enjoys his weekends and sees plenty of his mates
    - my inbox is murder and I'm [wound up] by Friday, I'm not suicidal or anything like that, just after some relaxation ideas
    - I am taking [too much tension] about my appraisal these days, appetite is fine, kindly suggest some counselling or yoga
    - he's been [kinda on edge] about money since the rent went up, he still laughs and goes bowling and is open to therapy
    - I'd die of embarrassment if I failed my driving test again, it's making me [jittery] and I [bite my nails]
    - in new country I have [many small worries] about papers and language, sometimes I [fall asleep late], but mostly my mood is good
    - he [frets] over the wedding plans and gets [snappy] now and then, no panic attacks and no thoughts of harming himself
    - been a bit [tense] and [wound up] and I want to learn to relax
    - he has some [everyday worries] and [stress] he wants to talk over
  brief:
    - I'm [stressed]
    - he's [stressed] about work
    - '[work stress]'
    - I [worry a lot]
    - he's [nervous] about exams
    - '[exam nerves]'
    - I feel [a bit anxious]
    - he [worries too much]
  clinical:
    - '[stress]'
    - '[mild anxiety]'
    - '[burnout]'
    - '[ADHD referral] request'
    - '[work stress], calm in triage, denies SI/HI'
    - stable [GAD], wants to discuss therapy options
    - '[exam nerves], no panic, sleeping ok'
    - '[flight phobia], requesting advice before travel'
    - '[nervousness]'
    - '[situational stress]'
    - '[performance anxiety]'
    - '[social anxiety], mild'
    - '[stress management]'
    - '[specific phobia]'
    - '[worry]'
    - '[caregiver strain], coping, no safety concerns'
    - '[occupational stress], requests sick note'
    - '[mild adjustment difficulty], functioning well'
    - '[health anxiety], longstanding, asymptomatic'
    - '[anger management] referral, no violence'
    - '[financial stressors], euthymic, no SI'
    - '[mild rumination], wants talking therapy'
    - '[psychosocial stress], ADLs intact'
    - '[chronic worry], coping'
    - '[social anxiety] longstanding, no safety concerns'
  extras: [nail biting, tight shoulders, tiredness, irritability, fidgeting]
